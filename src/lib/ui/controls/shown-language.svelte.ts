import { readerLanguage } from '$lib/base/browser.ts';
import { READER_LANGUAGES, type ReaderLanguage } from '$lib/base/index.ts';

export interface ShownLanguage<Other extends string = never> {
  readonly value: ReaderLanguage | Other;
  choose(language: ReaderLanguage | Other): void;
}

/**
 * The language of one figure's code. It is the reader's, unless the author has named another or the reader picks one
 * that only this figure has; that lasts until their next choice. Call it as a component starts.
 */
export function useShownLanguage<Other extends string = never>(
  opening?: ReaderLanguage | Other,
): ShownLanguage<Other> {
  let own = $state(opening);
  $effect(() => {
    void readerLanguage.value;
    return () => (own = undefined);
  });
  return {
    get value() {
      return own ?? readerLanguage.value;
    },
    choose(language) {
      const shared = READER_LANGUAGES.find((each) => each === language);
      own = shared ? undefined : language;
      if (shared) readerLanguage.update(() => shared);
    },
  };
}
