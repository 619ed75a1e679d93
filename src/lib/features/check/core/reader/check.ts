// Finds every tour in what a program printed. docs/checking.md gives the rules.
//
// Each reader makes one pass for one kind of print. A complete tour cannot be a misreading, so its text is
// withheld from later readers; everything else competes at the end.

import { areaOf } from '../../../../engine/board/board.ts';
import { findBoards } from './blocks.ts';
import { reportsOverflow } from './causes.ts';
import { delimitedRuns, fixedRuns } from './columns.ts';
import { refuseIfTooLarge } from './decoding.ts';
import { isComplete, isSound, type Finding } from './finding.ts';
import { findLists } from './lists.ts';
import { RARER_NOTATIONS, USUAL_NOTATIONS, type Notation } from './mentions.ts';
import { moveArraysIn } from './move-table.ts';
import type { CheckedTour, CheckResult } from './result.ts';
import { runsIn, type Runs } from './runs.ts';
import { select, type Claim } from './selection.ts';
import { findSequences } from './sequences.ts';
import { sourceOf, without, type Source } from './source.ts';

/** Each reader is given the text, and a way to get its runs that does not cut the same text twice. */
type Reader = (source: Source, runs: () => Runs) => Iterable<Finding>;

function listReader(notation: Notation): Reader {
  return (source) => findLists(source, notation);
}

/** Cutting by position makes tables out of any digits, so only a convincing one counts. */
function fixedReader(width: number): Reader {
  const convinces = (finding: Finding): boolean =>
    finding.sure && (isSound(finding) || finding.links >= 0.75 * areaOf(finding.readings[0]));
  return (source) => [...findBoards(source, fixedRuns(source.text, width))].filter(convinces);
}

const READERS: readonly Reader[] = [
  ...USUAL_NOTATIONS.map(listReader),
  (source, runs) => findBoards(source, runs()),
  (source) => findBoards(source, delimitedRuns(source.text)),
  ...[2, 3, 4].map(fixedReader),
  ...RARER_NOTATIONS.map(listReader),
  (source, runs) => findSequences(source, runs()),
];

function tourOf({ readings }: Finding): CheckedTour {
  if (readings.length === 1) return readings[0];
  const { rows, cols, start, form, notes, lines, visited, board } = readings[0];
  return {
    rows,
    cols,
    start,
    verdict: 'ambiguous',
    form,
    notes,
    lines,
    visited,
    board,
    readings: [...readings],
  };
}

/** Throws `TooLarge` for more than 64 MB of text. */
export function checkTours(text: string): CheckResult {
  refuseIfTooLarge(text.length);
  let source = sourceOf(text);
  source = without(source, [...moveArraysIn(source.text)]);
  const claims: Claim[] = [];
  let hasEmptyBoard = false;
  let runs: Runs | null = null;
  READERS.forEach((read, reader) => {
    const complete: Finding[] = [];
    for (const finding of read(source, () => (runs ??= runsIn(source.text)))) {
      if (finding.readings.length === 0) hasEmptyBoard = true;
      else claims.push({ finding, reader });
      if (isComplete(finding)) complete.push(finding);
    }
    source = without(source, complete);
    if (complete.length > 0) runs = null;
  });

  const tours = select(claims, source.text.length).map(tourOf);
  const last = tours.at(-1);
  const overflowed = (!last || last.verdict === 'incomplete') && reportsOverflow(source.text);
  if (last && overflowed) last.cause = 'stack-overflow';
  if (last || !(overflowed || hasEmptyBoard)) return { tours };
  return { tours, cause: overflowed ? 'stack-overflow' : 'emptied' };
}
