export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The tags for `<html lang>`. */
export const LANGUAGE_TAGS: Record<Language, string> = { en: 'en', zh: 'zh-Hans' };

export const isLanguage = (text: string | undefined): text is Language =>
  LANGUAGES.some((name) => name === text);

export type Dictionary<Text> = Readonly<Record<Language, Text>>;

/** The English entries set the type, so a missing or extra Chinese one does not compile. */
export const dictionary = <Text>(en: Text, zh: NoInfer<Text>): Dictionary<Text> => ({ en, zh });

export const inEachLanguage = <Text>(word: (language: Language) => Text): Dictionary<Text> => ({
  en: word('en'),
  zh: word('zh'),
});

/** The first of a reader's locales, such as `zh-CN` or `en_US.UTF-8`, that we have. */
export const languageFor = (locales: readonly string[]): Language =>
  locales.map((locale) => locale.toLowerCase().split(/[-_.]/)[0]).find(isLanguage) ?? 'en';
