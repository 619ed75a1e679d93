// The other cases to try a program on, if it reads its board or its start.
//
// What it reads is learnt from what the student typed: the numbers that match the board and the start of that run are
// replaced, and all else is typed again as it was.

import {
  areaOf,
  coordinatesOf,
  isRectangle,
  reasonAgainst,
  squaresOf,
  type Coordinates,
  type Size,
} from '../../../engine/index.ts';
import { isSameSize } from '../../reader/holes.ts';
import { quickCaseFor, type QuickCase } from '../../trace/quick-case.ts';
import { isSeveral } from '../../trace/searches.ts';
import { judgementOf, type Examination } from './examine.ts';
import { numbersIn, sizesIn, startIn, typedIn } from './typed.ts';

export interface Trial {
  readonly size: Size;
  /** Null if the program chooses its own. */
  readonly start: Coordinates | null;
  readonly input: string;
  /** It is tried only while no case has made the program backtrack. */
  readonly isSpare: boolean;
}

/** On the first two, every search has to backtrack. */
const SMALL_BOARDS: readonly Size[] = [
  { rows: 3, cols: 4 },
  { rows: 4, cols: 4 },
  { rows: 5, cols: 5 },
  { rows: 6, cols: 6 },
];

/** A heuristic backtracks from only a few starts, so all are tried on a board no larger than this. */
const EVERY_START = 64;

const USUAL_STARTS = 4;

function startsOn(size: Size, isOwn: boolean, quick: QuickCase | null): Coordinates[] {
  const { rows, cols } = size;
  // The input may give the column first, so each start must be on the board either way.
  const side = Math.min(rows, cols);
  const few: Coordinates[] = [[1, 1], [side, side], [Math.ceil(side / 2), Math.ceil(side / 2)], [1, 3]]; // prettier-ignore
  const all =
    isOwn && rows * cols <= EVERY_START ? squaresOf(size).map((square) => coordinatesOf(size, square)) : [];
  const first = quick && isSameSize(quick.size, size) ? [quick.start] : [];
  // To prove that there is no tour takes a search too long, except on the smallest boards.
  const isQuick = (start: Coordinates): boolean =>
    Math.max(...start) <= side && (rows * cols <= 16 || !reasonAgainst({ ...size, start, closed: false }));
  return [...new Map([...first, ...few, ...all].map((start) => [String(start), start])).values()].filter(
    isQuick,
  );
}

/** The longest side that its array was declared for. Any other array is made to the size that is typed. */
function roomIn({ candidate: { view }, recording }: Examination, origin: number): number {
  if (view.kind !== 'grid' || view.flat) return 0;
  return Math.min(...(recording.arrays[view.array].lengths ?? [])) - 2 * origin;
}

/** The smallest first. Empty if the program reads neither its board nor its start. */
export function trialsFor(examination: Examination): Trial[] {
  const judged = judgementOf(examination);
  if (!judged || judged.fault || judged.isStuck || judged.deniesLater) return [];
  if (examination.ending.status === 'crash' || examination.ending.status === 'waiting') return [];
  if (judged.path.length === 0 || judged.closed || !isRectangle(judged.size)) return [];
  const { rows, cols } = judged.size;
  const own = { rows, cols };
  const typed = typedIn(examination.recording);
  const [numbers, first] = [numbersIn(typed), coordinatesOf(own, judged.searches[0].start)];
  const ofStart = startIn(numbers, first);
  const ofSize = sizesIn(numbers, ofStart).find((size) => isSameSize(size, own))?.places;
  // Of several searches, we cannot tell which numbers are for which. So only a size that is typed alone is replaced.
  if (isSeveral(judged) && new Set(ofSize).size < numbers.length) return [];
  const shift = ofStart ? numbers[ofStart[0]] - first[0] : 0;

  const room = Math.max(roomIn(examination, judged.origin), Math.min(rows, cols));
  const isTaken = (size: Size): boolean =>
    !isSameSize(size, own) && size.cols <= room && (size.rows === size.cols || ofSize?.[0] !== ofSize?.[1]);
  const boards = [own, ...(ofSize ? SMALL_BOARDS.filter(isTaken) : [])].sort((a, b) => areaOf(a) - areaOf(b));
  const quick = judged.foundTour ? null : quickCaseFor(judged);
  return boards.flatMap((size) =>
    (ofStart ? startsOn(size, size === own, quick) : [null]).flatMap((start, count) => {
      const given = new Map<number, number>();
      ofSize?.forEach((place, i) => given.set(place, [size.rows, size.cols][i]));
      ofStart?.forEach((place, i) => given.set(place, (start?.[i] ?? 0) + shift));
      let place = 0;
      const input = typed.replace(/\d+/g, (number) => String(given.get(place++) ?? number));
      return input === typed ? [] : [{ size, start, input, isSpare: count >= USUAL_STARTS }];
    }),
  );
}
