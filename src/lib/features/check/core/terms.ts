// The one reader of an assignment, for the library's options, the command's flags and the page's address.

import { LONGEST_SOLVED_SIDE } from '../../../engine/solve/tour.ts';
import { NAMED_STRATEGIES } from '../../../engine/search/strategies.ts';
import { readSquareAs } from '../../../text/convention.ts';
import { readChoice, readOrder, readSize, readSwitch } from '../../../text/input.ts';

import { OPEN_TERMS, type Assignment } from './assignment.ts';

/** In the sequence that they must be read. */
export const TERM_READERS: Record<string, (text: string, terms: Assignment) => Partial<Assignment>> = {
  board: (text) => readSize(text, LONGEST_SOLVED_SIDE),
  fromZero: (text) => ({ fromZero: readSwitch(text, 'fromZero') }),
  columnFirst: (text) => ({ columnFirst: readSwitch(text, 'columnFirst') }),
  start: (text, terms) => ({ start: readSquareAs(text, terms, terms) }),
  closed: (text) => ({ closed: readSwitch(text, 'closed') }),
  strategy: (text) => ({ strategy: readChoice(text, NAMED_STRATEGIES, 'strategy') }),
  order: (text) => ({ order: readOrder(text) }),
};

/** `texts` must have a `board`. Throws `Refused`. */
export const readTerms = (texts: Readonly<Partial<Record<string, string>>>): Assignment =>
  Object.entries(TERM_READERS).reduce<Assignment>(
    (terms, [name, read]) => (texts[name] === undefined ? terms : { ...terms, ...read(texts[name], terms) }),
    { ...OPEN_TERMS, rows: 1, cols: 1 },
  );
