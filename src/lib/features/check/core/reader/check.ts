// Finds every tour in what a program printed. docs/checking.md gives the rules.
//
// Each reader makes one pass for one kind of print. A whole tour cannot be a misreading, nor can the steps
// that lead up to a later one, so their text is withheld from later readers. Everything else competes at the end.

import { findBlankedBoards } from './blanked-boards.ts';
import { findBoards } from './blocks.ts';
import { reportsOverflow } from './causes.ts';
import { findCellLines } from './cell-lines.ts';
import { delimitedRuns, fixedRuns } from './columns.ts';
import { refuseIfTooLarge } from './decoding.ts';
import { convinces, fillsBoard, isComplete, isSound, type Finding } from './finding.ts';
import { findHashBoards, findSureHashBoards } from './hash-boards.ts';
import { likelyMarksIn, withHashesFor } from './hole-marks.ts';
import { isSameSize, withOwnHolesMarked } from './holes.ts';
import { findLists } from './lists.ts';
import { withoutMarkedBoards } from './marked-boards.ts';
import { RARER_NOTATIONS, USUAL_NOTATIONS, type Notation } from './mentions.ts';
import { moveArraysIn } from './move-table.ts';
import { otherAnswerIn } from './no-tour.ts';
import { withoutPassingPictures } from './pictures.ts';
import { isList, type CheckedTour, type CheckResult } from './result.ts';
import { runsIn, type Runs } from './runs.ts';
import { passingAmong, select, type Claim } from './selection.ts';
import { findSequences } from './sequences.ts';
import { closedUp, plainPieces, sourceFrom, without, type Assigned, type Source } from './source.ts';
import { withoutTraceLines } from './trace-lines.ts';
import { wrappingsOf } from './wrapping.ts';

/** Each reader is given the text, and ways to get its runs and its words that do not work on the same text twice. */
type Reader = (source: Source, runs: () => Runs, prose: () => Source) => Iterable<Finding>;

function listReader(notation: Notation): Reader {
  return (_source, _runs, prose) => findLists(prose(), notation);
}

const CELL_WIDTHS = [2, 3, 4];

function fixedReader(width: number): Reader {
  return (source) => [...findBoards(source, fixedRuns(source.text, width))].filter(convinces);
}

/** These come before the plain boards, which would take the lines that have no hole for a smaller board. */
const HOLED_READERS: readonly Reader[] = [
  ...[undefined, ...CELL_WIDTHS].map(
    (width): Reader =>
      (source) =>
        findSureHashBoards(source, width),
  ),
  (source, runs) => (source.assigned ? findBlankedBoards(source, runs(), source.assigned.shape) : []),
];

const READERS: readonly Reader[] = [
  ...USUAL_NOTATIONS.map(listReader),
  (source, runs) => findCellLines(source, runs()),
  ...HOLED_READERS,
  (source, runs) => findBoards(source, runs()),
  (source) => findHashBoards(source),
  (source) => findBoards(source, delimitedRuns(source.text)),
  ...CELL_WIDTHS.map(fixedReader),
  ...RARER_NOTATIONS.map(listReader),
  (source, runs) => findSequences(source, runs()),
];

const isOnAssigned = ({ readings: [first] }: Finding, { shape }: Assigned): boolean =>
  isSameSize(first, shape) && String(first.holes) === String(shape.holes);

function tourOf({ readings }: Finding): CheckedTour {
  if (readings.length === 1) return readings[0];
  const { rows, cols, holes, start, form, notes, lines, visited, board } = readings[0];
  return {
    rows,
    cols,
    ...(holes && { holes }),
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

interface Findings {
  readonly shown: readonly Finding[];
  readonly hasEmptyBoard: boolean;
}

function findingsIn(whole: Source, assigned?: Assigned): Findings {
  let source = without({ ...whole, assigned }, [...moveArraysIn(whole.text)]);
  const claims: Claim[] = [];
  let hasEmptyBoard = false;
  let runs: Runs | null = null;
  let prose: Source | null = null;
  READERS.forEach((find, reader) => {
    const found = [
      ...find(
        source,
        () => (runs ??= runsIn(source.text)),
        () => (prose ??= withoutMarkedBoards(source)),
      ),
    ];
    hasEmptyBoard ||= found.some(({ readings }) => readings.length === 0);
    const passing = passingAmong(found.filter(({ sure }) => sure));
    for (const finding of found) if (finding.readings.length > 0) claims.push({ finding, reader });
    const settled = found.filter((finding) => passing.has(finding) || fillsBoard(finding));
    source = without(source, settled);
    if (settled.length > 0) runs = prose = null;
  });
  return { shown: select(claims, source.text.length), hasEmptyBoard };
}

/** A number cut in two can make a knight's move or two by chance, so a whole tour counts for more. */
const scoreOf = ({ shown }: Findings): number =>
  shown.reduce(
    (sum, finding) => sum + finding.links + finding.readings[0].visited + (fillsBoard(finding) ? 4 : 0),
    0,
  );

/** Reads the text as it stands and as a console may have wrapped it, and keeps what shows more of a tour. */
function bestFindingsIn(source: Source, assigned?: Assigned): Findings {
  let best = findingsIn(source, assigned);
  const hasBoard = best.shown.some(({ readings }) => readings[0].form === 'board');
  for (const { breaks, cutsSquare } of wrappingsOf(source.text)) {
    // Two rows of a board always look like a number cut in two.
    if (hasBoard && !cutsSquare && best.shown.every(isSound)) continue;
    const unwrapped = findingsIn(closedUp(source, breaks), assigned);
    const gain = scoreOf(unwrapped) - scoreOf(best);
    const findsFault = unwrapped.shown.some((finding) => fillsBoard(finding) && !isSound(finding));
    if (gain > 0 || (gain === 0 && cutsSquare && (findsFault || !hasBoard))) best = unwrapped;
  }
  return best;
}

function read(pieces: Iterable<string>, assigned?: Assigned): Findings & { source: Source } {
  const source = withoutTraceLines(sourceFrom(withoutPassingPictures(pieces, assigned)));
  return { ...bestFindingsIn(withOwnHolesMarked(source), assigned), source };
}

/** Room for a picture of the largest board with holes. */
const LAST_CHARACTERS = 1 << 17;

const showsTour = ({ shown }: Findings, assigned: Assigned): boolean =>
  shown.every(isSound) && shown.some((each) => isComplete(each) && isOnAssigned(each, assigned));

/** The mark that stands on just the assigned holes, if there is one. */
function holeMarkIn(text: string, assigned: Assigned): string | undefined {
  const { shape } = assigned;
  const end = [...plainPieces(text.slice(-LAST_CHARACTERS))].join('').replaceAll('#', ' ');
  return likelyMarksIn(end, shape).find((mark) => {
    const { shown, source } = read([withHashesFor(mark, end, shape)], assigned);
    const boards = shown.filter(({ readings: [first] }) => !isList(first) && isSameSize(first, shape));
    const isMarked = ({ from, to }: Finding): boolean => source.text.slice(from, to).includes('#');
    return boards.some(isMarked) && boards.every((board) => isOnAssigned(board, assigned));
  });
}

function readAssigned(text: string, assigned: Assigned): ReturnType<typeof read> {
  const plain = read(plainPieces(text), assigned);
  const mark = showsTour(plain, assigned) ? undefined : holeMarkIn(text, assigned);
  if (!mark) return plain;
  const pieces = [...plainPieces(text)].map((piece) => withHashesFor(mark, piece, assigned.shape));
  return read(pieces, assigned);
}

/** Throws `TooLarge` for more than 64 MB of text. `assigned` is for a board with holes. */
export function checkTours(text: string, assigned?: Assigned): CheckResult {
  refuseIfTooLarge(text.length);
  const { shown, hasEmptyBoard, source } = assigned ? readAssigned(text, assigned) : read(plainPieces(text));
  const tours = shown.map(tourOf);
  const last = tours.at(-1);
  const overflowed = (!last || last.verdict === 'incomplete') && reportsOverflow(source.text);
  if (last && overflowed) last.cause = 'stack-overflow';
  if (last) return { tours };
  if (overflowed || hasEmptyBoard) return { tours, cause: overflowed ? 'stack-overflow' : 'emptied' };
  return { tours, ...otherAnswerIn(source.text) };
}
