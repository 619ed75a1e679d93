// Leads from a fault in the marks to its step of the film, and to the line that is most likely behind it.

import { tourLengthOf, type Square } from '../../../engine/index.ts';
import { sizeName } from '../../../base/index.ts';
import type { Judgement } from '../../trace/judgement.ts';
import { LIFT, type Misstep, type Sign } from '../../trace/misstep.ts';
import { isSeveral } from '../../trace/searches.ts';
import { wrongMoveIn } from '../move-table.ts';
import type { Message } from '../program.ts';
import type { Recording } from '../record/recording.ts';
import type { Candidate } from './candidates.ts';
import {
  aboutWrite,
  firstCall,
  lostAnswer,
  recursiveCallAt,
  returnFrom,
  staleMark,
  wrongClearing,
  wrongCount,
} from './clues.ts';
import type { Film } from './film.ts';
import { spotFor } from './frame.ts';
import { declaredSize } from './size.ts';
import { fixedGoalIn, suspectFor } from './suspects.ts';

export interface Evidence {
  readonly source: string;
  readonly suspicions: readonly Message[];
  readonly recording: Recording;
  readonly candidates: readonly Candidate[];
  readonly candidate: Candidate;
  readonly film: Film;
}

export interface Lead {
  /** The step of the film to stop at. */
  readonly step: number;
  /** The path just before the fault. */
  readonly path: readonly Square[];
  /** The fault is a move that was left untried, some time after the last mark. */
  readonly isAfterMark: boolean;
  /** The line that made the last mark before the fault showed. */
  readonly markLine: number;
  readonly clue: Message;
  /** The clue is a mistake in the source, which would cause just this. */
  readonly isProof: boolean;
  /** The clue says what to change, so no general advice is needed. */
  readonly isExact: boolean;
}

/** These show at a mark that should not have been made. The rest show where one is missing. */
const AT_A_MARK: readonly Sign[] = [
  'off-board', 'start-outside', 'start-in-margin', 'other-start', 'swapped', 'hole', 'wrapped',
  'not-a-move', 'stays', 'revisit', 'start-again', 'repeat', 'count-rises', 'number',
]; // prettier-ignore

const GIVING_UP: readonly Sign[] = ['left-early', 'dead-end'];
const OF_THE_MOVES: readonly Sign[] = [...GIVING_UP, 'not-a-move', 'stays', 'stuck', 'move-unused', 'repeat'];
const SHARED_LIST_ONLY: readonly Sign[] = ['not-cleared', 'revisit', 'off-board'];
const EXACT_CLUES = [
  'cleared-on-path',
  'too-small',
  'only-compares',
  'miscounts',
  'fixed-goal',
  'shared-list',
];

/** A mistake that can be seen in the source, and that would cause this fault. */
function mistakeBehind({ source, suspicions, recording }: Evidence, { sign }: Misstep): Message | undefined {
  if (sign === 'start-again') return suspicions.find(({ kind }) => kind === 'start-unmarked');
  const sharedRows = recording.warnings.find(({ kind }) => kind === 'shared-rows');
  if (sharedRows || !OF_THE_MOVES.includes(sign)) return sharedRows;
  return wrongMoveIn(source) ?? suspicions.find(({ kind }) => kind === 'shared-counter');
}

/** A list that all calls share makes them skip and repeat moves. A mark that was seen to stay is the likelier cause. */
function sharedList(
  { suspicions }: Evidence,
  { sign }: Misstep,
  inRecord: Message | null,
): Message | undefined {
  const fits =
    (OF_THE_MOVES.includes(sign) || SHARED_LIST_ONLY.includes(sign)) && inRecord?.kind !== 'never-cleared';
  return fits ? suspicions.find(({ kind }) => kind === 'shared-list') : undefined;
}

export const lineIn = (source: string, line: number | null): string =>
  source.split(/\r\n?|\n/)[(line ?? 0) - 1] ?? '';

/** An array with no room for the board, at the first line that indexes it, which declares it. */
function tooSmall({ source, recording, candidate }: Evidence, judged: Judgement): Message | null {
  // Each search may have an array of its own, and we know the size of the first only.
  if (isSeveral(judged)) return null;
  const { size } = judged;
  const declared = declaredSize(candidate, recording);
  const fits = (rows: number, cols: number): boolean =>
    !declared || (rows <= declared.rows && cols <= declared.cols);
  if (!declared || fits(size.rows, size.cols) || fits(size.cols, size.rows)) return null;
  const line =
    source.split('\n').findIndex((text) => text.replaceAll(' ', '').includes(`${candidate.name}[`)) + 1;
  return line ? { kind: 'too-small', line, details: [candidate.name, sizeName(declared)] } : null;
}

/** `mark` and `last` are events: the last mark before the fault, and the last write. */
function clueInRecord(
  evidence: Evidence,
  judged: Judgement,
  misstep: Misstep,
  mark: number,
  last: number,
): Message | null {
  const { source, recording, candidates, film } = evidence;
  const { sign, from, to, back } = misstep;
  if (sign === 'went-on' || sign === 'denied')
    return (sign === 'denied' ? firstCall : lostAnswer)(recording, mark);
  if (to && (sign === 'revisit' || sign === 'start-again'))
    return wrongClearing(recording, film.view, spotFor(judged, to), mark);
  if (to && sign === 'later-skip') {
    const stale = staleMark(recording, candidates, spotFor(judged, to), last);
    return stale && { ...stale, kind: 'left-over' };
  }
  if (!to || (sign !== 'not-cleared' && !GIVING_UP.includes(sign))) return null;
  const giver = sign === 'not-cleared' ? null : (back ?? from);
  const left = giver && returnFrom(recording, mark, spotFor(judged, giver));
  // A function that only marks a square also returns, by running to its end.
  const early = left && /\breturn\b/.test(lineIn(source, left.line)) ? left : null;
  // A loop that ends at its first dead end never went back, and so had nothing to clear.
  if (film.lastBacktrack === 0 && !recursiveCallAt(recording, mark)) return early;
  // Nor has a program that begins afresh.
  if (judged.doubt?.excuse === 'restarts' && sign !== 'not-cleared') return early;
  return early?.isOdd ? early : (staleMark(recording, candidates, spotFor(judged, to), last) ?? early);
}

/** A search that gives up may clear thousands of squares, and the first few show that. */
const MOST_CLEARING = 200;

export function leadOf(evidence: Evidence, judged: Judgement, misstep: Misstep): Lead {
  const { source, recording, film } = evidence;
  const path: Square[] = [];
  let placed = 0;
  for (const square of judged.steps.subarray(0, misstep.step)) {
    if (square === LIFT) path.pop();
    else path.push(square);
    placed += Number(square !== LIFT);
  }
  const isAtMark = AT_A_MARK.includes(misstep.sign);
  // The judge may have set some marks aside, so its placements are not counted as the film's are.
  const mark = isAtMark ? misstep.line : (judged.marks.lines[placed - 1] ?? misstep.line);
  const markStep = film.stepOfMark(mark);
  const event = film.stillAt(markStep).event ?? 0;

  // The film goes on through the clearing, to where the knight stands as the fault shows.
  const beforeNext = mark < film.placements ? film.stepOfMark(mark + 1) - 1 : film.steps;
  const lastStep = isAtMark ? markStep : Math.min(beforeNext, markStep + MOST_CLEARING);
  let step = markStep;
  while (step < lastStep && film.stillAt(step).path.length > misstep.depth) step++;

  // The lines `@ NUMBER ROW COL` have no line in the record.
  const written = recording.siteOf(event).line;
  const markLine = written || source.split('\n').findIndex((line) => /["']@/.test(line)) + 1;
  const mistake = mistakeBehind(evidence, misstep);
  const inRecord = clueInRecord(evidence, judged, misstep, event, film.stillAt(step).event ?? event);
  const clue =
    mistake ??
    tooSmall(evidence, judged) ??
    (misstep.sign === 'went-on' ? wrongCount(recording, film.stillAt(markStep)) : null) ??
    (misstep.sign === 'went-on' ? fixedGoalIn(source, tourLengthOf(judged.size)) : null) ??
    sharedList(evidence, misstep, inRecord) ??
    suspectFor(misstep.sign, source, markLine) ??
    inRecord ??
    (written
      ? aboutWrite(recording, isAtMark ? 'wrong-write' : 'last-write', event)
      : { kind: 'printed-here', line: markLine, details: [] });
  return {
    step,
    path,
    isAfterMark: !isAtMark && misstep.depth > 0,
    markLine,
    clue,
    isProof: !!mistake,
    isExact: !!mistake || EXACT_CLUES.includes(clue.kind),
  };
}
