import { READER_LANGUAGE } from './formats/reader-language.ts';
import { Stored } from './stored.ts';

/** One choice, for every listing and stage. It is C while a page is prerendered. */
export const readerLanguage = new Stored(READER_LANGUAGE);
