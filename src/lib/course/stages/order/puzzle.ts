// One of our functions with some lines to put in order. The others stay, and each place has its own indent.

import { listingText, type Listing } from '../../../race/index.ts';
import { bareCode, functionIn, replacing, spanOf, type SourceText } from '../functions.ts';
import type { BuildStep } from '../stages.ts';
import { misplacedIn, ORDER_RULES, type OrderRule, type Tag } from './rules.ts';

export type Row = { readonly fixed: string } | { readonly place: number; readonly indent: number };

export interface Puzzle {
  readonly rows: readonly Row[];
  /** In the order of our answer. A statement may take several lines, and is kept without its indent. */
  readonly pieces: ReadonlyMap<Tag, readonly string[]>;
  readonly rule: OrderRule;
}

export interface Answer extends SourceText {
  readonly listing: Listing;
}

export const answerOf = (listing: Listing, language: SourceText['language']): Answer => ({
  listing,
  language,
  text: listingText(listing),
});

const indentOf = (line: string): number => line.search(/\S/);

export function puzzleOf(stage: BuildStep, name: string, answer: Answer): Puzzle {
  const { from = 0, to = 0 } = spanOf(answer, name) ?? {};
  const rows: Row[] = [];
  const pieces = new Map<Tag, string[]>();
  let open: { lines: string[]; indent: number } | null = null;
  for (const [i, line] of answer.text.split('\n').slice(from, to).entries()) {
    const tag = answer.listing.lines[from + i].tag as Tag | undefined;
    const indent = indentOf(line);
    if (tag) {
      rows.push({ place: pieces.size, indent });
      open = { lines: [line.slice(indent)], indent };
      pieces.set(tag, open.lines);
    } else if (open && indent > open.indent) open.lines.push(line.slice(open.indent));
    else {
      rows.push({ fixed: line });
      open = null;
    }
  }
  return { rows, pieces, rule: ORDER_RULES[`${stage.number}/${name}`] };
}

/** The last line comes first, which is wrong in every puzzle, and then every other one. */
export function shuffled({ pieces }: Puzzle): Tag[] {
  const [last, ...rest] = [...pieces.keys()].reverse();
  return [last, ...rest.filter((_, i) => i % 2 === 1), ...rest.filter((_, i) => i % 2 === 0)];
}

export function textOf({ rows, pieces }: Puzzle, order: readonly Tag[]): string {
  const linesOf = (row: Row): readonly string[] =>
    'fixed' in row
      ? [row.fixed]
      : (pieces.get(order[row.place]) ?? []).map((line) => ' '.repeat(row.indent) + line);
  return rows.flatMap(linesOf).join('\n');
}

export const ordersOf = <Item>(items: readonly Item[]): Item[][] =>
  items.length === 0
    ? [[]]
    : items.flatMap((item) =>
        ordersOf(items.filter((other) => other !== item)).map((rest) => [item, ...rest]),
      );

export const correctOrdersOf = (puzzle: Puzzle): Tag[][] =>
  ordersOf([...puzzle.pieces.keys()]).filter((order) => !misplacedIn(order, puzzle.rule));

/** Without comments, which are in the language of the page. */
function essenceOf(source: SourceText): string {
  const bare = bareCode(source).split('\n');
  const isDirective = (line: string): boolean => source.language === 'c' && line.trimStart().startsWith('#');
  return source.text
    .split('\n')
    .map((line, i) => (isDirective(line) ? line : line.slice(0, bare[i].trimEnd().length)))
    .filter((line) => line !== '')
    .join('\n');
}

/** Whether a program is just its skeleton, with each of the stage's functions in a correct order. */
export function isAssembled(
  program: SourceText,
  skeleton: SourceText,
  stage: BuildStep,
  answer: Answer,
): boolean {
  let expected: SourceText | null = skeleton;
  for (const name of stage.tasks) {
    const puzzle = puzzleOf(stage, name, answer);
    const own = essenceOf({ ...program, text: functionIn(program, name) ?? '' });
    const text = correctOrdersOf(puzzle)
      .map((order) => textOf(puzzle, order))
      .find((each) => essenceOf({ ...program, text: each }) === own);
    expected = expected && text ? replacing(expected, name, text) : null;
  }
  return !!expected && essenceOf(expected) === essenceOf(program);
}
