import { stripVTControlCharacters } from 'node:util';

/** Chinese characters and their punctuation. */
const WIDE = /[\u3000-\u9fff\uff01-\uff60]/g;

/** The columns that a line of our own text takes on a terminal. */
export const widthOf = (text: string): number => stripVTControlCharacters(text).replace(WIDE, '..').length;
