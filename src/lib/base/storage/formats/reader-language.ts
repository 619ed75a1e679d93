// The language in which the reader writes programs.

import { READER_LANGUAGES, type ReaderLanguage } from '../../text/code-names.ts';
import { versioned } from './format.ts';

export const READER_LANGUAGE = versioned<ReaderLanguage>({
  key: 'knights-tour-lab:reader-language',
  version: 1,
  field: 'language',
  read: (content) => READER_LANGUAGES.find((language) => language === content) ?? 'c',
});
