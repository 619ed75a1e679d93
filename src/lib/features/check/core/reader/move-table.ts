// Reads the table of moves out of pasted C, Java or Python: two arrays, or a list of pairs.

import type { Offset } from '../diagnosis/table.ts';
import { refuseIfTooLarge } from './decoding.ts';
import { sourceOf, type Span } from './source.ts';

export type MoveTable =
  | {
      readonly kind: 'arrays' | 'pairs';
      readonly offsets: readonly Offset[];
      /** False if nothing says which is the row, so that the first (or `x`) was taken to be. */
      readonly rowsNamed: boolean;
    }
  | { readonly kind: 'uneven'; readonly lengths: readonly [number, number] }
  | { readonly kind: 'none' };

interface Group {
  readonly numbers: number[];
  /** The code since the group before. */
  readonly lead: string;
}

// An unclosed comment runs to the end, so that no stretch of text is scanned twice.
const COMMENT = /\/\*[^]*?(?:\*\/|$)|\/\/.*|#.*/g;
const NUMBERS = String.raw`[-+]? ?\d{1,3}(?:(?:\s{0,80},\s{0,80}|\s{1,80})[-+]? ?\d{1,3}){1,31}`;
const BRACKETED = new RegExp(String.raw`[([{]\s{0,80}(${NUMBERS})[\s,]{0,80}[)\]}]`, 'g');
const BARE = new RegExp(String.raw`(?<![\w[-])(${NUMBERS.replaceAll('\\s', '[ \\t]')})`, 'g');

function groupsIn(code: string, pattern: RegExp): Group[] {
  const groups: Group[] = [];
  let end = 0;
  for (const { 0: whole, 1: list, index } of code.matchAll(pattern)) {
    const numbers = (list.match(/- ?\d+|\d+/g) ?? []).map((number) => Number(number.replace(' ', '')) || 0);
    groups.push({ numbers, lead: code.slice(Math.max(end, index - 80), index) });
    end = index + whole.length;
  }
  return groups;
}

/** The name that the group is assigned to, in lower case with its words apart. */
function nameOf({ lead }: Group): string {
  const [, name = ''] =
    /(\w+)[\s[\]\d]*(?::[^=\n]*)?[=:][^=;\n]*\s*$/.exec(lead.replace(/\[\w*\]/g, '')) ?? [];
  return name.replace(/([a-z])([A-Z])/g, '$1_$2').toLowerCase();
}

const ROWS = /row|vert|hang|(?:^d?|_)[ri](?:$|_)/;
const COLUMNS = /col|hori|lie|(?:^d?|_)[cj](?:$|_)/;

/** Arrays that are indexed from 1 begin with an unused entry. */
const withoutFiller = (offsets: Offset[]): Offset[] =>
  offsets.length === 9 && offsets[0].every((change) => change === 0) ? offsets.slice(1) : offsets;

function fromArrays(first: Group, second: Group): MoveTable {
  const lengths = [first.numbers.length, second.numbers.length] as const;
  if (lengths[0] !== lengths[1]) return { kind: 'uneven', lengths };
  const [a, b] = [nameOf(first), nameOf(second)];
  const isSwapped = COLUMNS.test(a) && ROWS.test(b);
  const rowsNamed = isSwapped || (ROWS.test(a) && COLUMNS.test(b));
  const isYFirst = a !== b && a.replaceAll('y', 'x') === b.replaceAll('y', 'x') && a > b;
  const [rows, cols] = isSwapped || isYFirst ? [second, first] : [first, second];
  const offsets = rows.numbers.map((change, i): Offset => [change, cols.numbers[i]]);
  return { kind: 'arrays', offsets: withoutFiller(offsets), rowsNamed };
}

/** The longest series of pairs with only punctuation or a constructor between them. */
function pairsAmong(groups: readonly Group[]): Offset[] {
  let longest: Offset[] = [];
  let series: Offset[] = [];
  for (const { numbers, lead } of groups) {
    if (numbers.length !== 2 || /[=;]/.test(lead)) series = [];
    if (numbers.length === 2) series.push([numbers[0], numbers[1]]);
    if (series.length > longest.length) longest = series;
  }
  return longest;
}

function tableAmong(groups: readonly Group[]): MoveTable | null {
  const arrays = groups.filter(({ numbers }) => numbers.length > 2 && numbers.some((number) => number < 0));
  if (arrays.length >= 2) return fromArrays(arrays[0], arrays[1]);
  const flat = arrays[0]?.numbers.length === 16 ? arrays[0].numbers : [];
  const inTurn = flat.slice(8).map((_, i): Offset => [flat[2 * i], flat[2 * i + 1]]);
  const pairs = inTurn.length > 0 ? inTurn : pairsAmong(groups);
  return pairs.length > 2 ? { kind: 'pairs', offsets: withoutFiller(pairs), rowsNamed: false } : null;
}

export function readMoveTable(text: string): MoveTable {
  refuseIfTooLarge(text.length);
  const code = sourceOf(text).text.replace(COMMENT, ' ');
  return tableAmong(groupsIn(code, BRACKETED)) ?? tableAmong(groupsIn(code, BARE)) ?? { kind: 'none' };
}

const CHANGES = /(?<![-\d.])(?:[-+]?[12](?![\d.])[ ,\t]{0,8}){8,16}/g;

/** Where a program echoes an array of its moves. No row of a board holds both -2 and 2 among so few values. */
export function* moveArraysIn(text: string): Generator<Span> {
  if (!text.includes('-2')) return;
  for (const { 0: changes, index } of text.matchAll(CHANGES)) {
    if (changes.includes('-2') && /(?<!-)2/.test(changes)) yield { from: index, to: index + changes.length };
  }
}
