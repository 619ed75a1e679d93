// Judges a program by what it printed: the `@` lines give its marks, and the rest tells how it ended.

import { isRectangle, type Coordinates, type Shape, type Work } from '../../engine/index.ts';
import { checkTours } from '../reader/check.ts';
import { beforeInputRanOut } from '../reader/crashes.ts';
import { isTour, isWrong } from '../reader/result.ts';
import { mentionsClosedTour, saysNoTour } from '../reader/statements.ts';
import { readTrace, type Trace } from './entries.ts';
import type { NoTrace } from './misprints.ts';
import type { Printed, Run } from './run.ts';
import { judgeSearches } from './searches.ts';
import type { Judgement } from './verdict.ts';

export type { Judgement, NoTrace };

export interface TracedRun extends Shape {
  /** The program finished by itself. */
  readonly ended?: boolean;
  /** It looks for a closed tour. */
  readonly closed?: boolean;
  /** It prints the column before the row. */
  readonly columnFirst?: boolean;
  /** It said that there is no tour, in whatever words. */
  readonly saysNone?: boolean;
  /** The start that it was given, if that is known. */
  readonly start?: Coordinates | null;
  /** The number of its first row and column, if that is known. */
  readonly origin?: number;
}

/** What a program printed besides its marks. */
type Output = Omit<Trace, 'marks'>;

/** Straight after the last mark. A later error, as at “Press Enter”, comes when the search has ended. */
const CRASH = /^\s*(?:Traceback \(most|Exception in thread|Segmentation fault|段错误)/i;

function printedIn({ text, ending }: Output, size: Shape, columnFirst?: boolean): Printed {
  const { tours } = checkTours(text, isRectangle(size) ? undefined : { shape: size, columnFirst });
  return {
    tours: tours.filter(isTour),
    hasWrongPath: tours.some(({ verdict }) => verdict === 'incomplete' || verdict === 'invalid'),
    isSilent: ending.trim() === '',
  };
}

/** An answer is among these. */
const lastLines = (ending: string): string[] => ending.trimEnd().slice(-2000).split(/\s*\n/).slice(-30);

/** Words that it also prints between two marks are about a dead end, and are no answer. */
export function answersNone({ text, opening, ending }: Output): boolean {
  const between = text.slice(opening.length, text.length - ending.length);
  return saysNoTour(
    lastLines(beforeInputRanOut(ending))
      .filter((line) => !between.includes(line))
      .join('\n'),
  );
}

/** Further below a tour, or after a prompt, “no tour” may answer another case. */
function deniesAtOnce({ ending }: Output): boolean {
  const [above, last = ''] = lastLines(ending).slice(-2);
  return /\d\D+\d\D+\d/.test(above) && !/[:：\d]/.test(last) && saysNoTour(last);
}

export function runOf(trace: Output, question: TracedRun): Run {
  const { isCut, opening, ending } = trace;
  const { rows, cols, holes, start, origin, columnFirst } = question;
  const size = { rows, cols, holes };
  let read: Printed | undefined;
  const printed = (): Printed => (read ??= printedIn(trace, size, columnFirst));
  const saysNone =
    !isCut &&
    (question.saysNone ?? answersNone(trace)) &&
    (deniesAtOnce(trace) || checkTours(ending).tours.every(isWrong));
  return {
    size,
    start,
    origin,
    columnFirst,
    isCut,
    saysNone,
    printed,
    ended: !isCut && !!question.ended && !CRASH.test(ending),
    closed: question.closed ?? ((saysNone && [opening, ending].some(mentionsClosedTour)) || undefined),
  };
}

export function judgeTrace(output: string, question: TracedRun): Work<Judgement | NoTrace> {
  const trace = readTrace(output);
  return judgeSearches(trace.marks, runOf(trace, question));
}
