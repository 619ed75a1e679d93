// The three languages in which a reader follows the course, by their files' extensions.

export const READER_LANGUAGES = ['c', 'java', 'py'] as const;
export type ReaderLanguage = (typeof READER_LANGUAGES)[number];

export const READER_LANGUAGE_NAMES = { c: 'C', java: 'Java', py: 'Python' } as const;

/** Our names are written as in C, such as `isFree`. In Python that is `is_free`. */
export const nameIn = (language: ReaderLanguage, name: string): string =>
  language === 'py' ? name.replace(/[a-z][A-Z]/g, ([last, first]) => `${last}_${first.toLowerCase()}`) : name;
