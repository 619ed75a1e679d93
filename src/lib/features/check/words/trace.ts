// The verdict on a trace, in words. The page and the command both print these.

import { tourLengthOf, coordinatesOf, rectangleOf, type Coordinates } from '../../../engine/board/board.ts';
import { boardName } from '../../../i18n/boards.ts';
import { dictionary, type Language } from '../../../i18n/language.ts';
import { closeUp, counted, grouped, sizeName, squareName } from '../../../i18n/numbers.ts';
import type { Misstep, Sign } from '../core/trace/misstep.ts';
import type { Judgement, Mend, NoTrace } from '../core/trace/judgement.ts';
import { wordMethod } from './diagnosis.ts';
import { signText } from './signs.ts';

export const traceText = dictionary(
  {
    empty:
      'There is no line of the form “@ 1 1 1” here. Add the tracing line to your program, run it again, and give all that it prints.',
    headless: (number: number): string =>
      `The first line has move number ${number}, and a start has 0 or 1. Either the beginning is missing, or the line prints something other than the move number.`,
    otherBoard: (board: string): string =>
      `Your program printed a tour of ${board}, which is not the board given here.`,
    misprinted: {
      'other-tour':
        'Your program printed a correct tour, and the trace does not lead to it. So look at the added line, and not at your search.',
      'no-move':
        'The trace has a move that stays on its square. So look at the added line, and not at your search.',
    },
    checkLine:
      'The line must print the very number, row and column that were just marked, each time that a square is marked. After board[nx][ny] = step + 1, those are step + 1, nx and ny.',
    unlessMisplaced: 'If your program does not do that, check the added line. ',
    faulty: (line: number): string => `It goes wrong at line ${grouped(line)} of the trace.`,
    toTour: (placements: number): string =>
      `The search is correct. It finds a tour in ${counted(placements, 'placement')}.`,
    toTours: (placements: number): string =>
      `It finds a tour, and every one of its ${counted(placements, 'placement')} is legal.`,
    toNone: (placements: number): string =>
      `The search is correct. There is no tour from this start, and it ends after ${counted(placements, 'placement')}.`,
    asShown: 'The search is correct, as far as the trace shows it.',
    soFar: (placements: number): string => `Correct as far as it goes: ${counted(placements, 'placement')}.`,
    unproved: (line: number): string =>
      `Nothing is proved wrong, but look at line ${grouped(line)} of the trace.`,
    ifPrunes: 'That is right only if your program prunes on purpose. If it does not, this is the bug.',
    ifWantsMore:
      'That is right only if your program wants every tour, or a closed one. If it does not, this is the bug.',
    ifFromZero:
      'That is right only if the 0 on its board is the start, which the line does not print. If your start is 1, this is the bug.',
    unlessFromZero:
      'The 0 on its board was taken for a free square. If it is your start, add the line there too, and run it again.',
    prunes: 'It leaves some moves untried. None of them leads to a tour, so that is sound pruning.',
    unlessClosed: 'If your program looks for a closed tour, say so, and this is no fault.',
    method: (method: string): string => `Its moves are those of ${method}.`,
    shifted: (origin: number, square: string, printed: string): string =>
      `Your program counts rows and columns from ${origin}, and we count from 1: our ${square} is its ${printed}.`,
    mends: {
      echoes: 'The line also prints when the search comes back to a square. Those repeats are left out.',
      leavings: 'The line also prints when the search leaves a square. Those repeats are left out.',
      refused: 'The line also prints squares that your program then refuses. Those are left out.',
      start: 'The line does not print the start, so that was worked out from the rest.',
      last: 'The line does not print the last square, so that was taken from the tour printed below it.',
    } satisfies Record<Mend, string>,
  },
  {
    empty: '这里没有“@ 1 1 1”这样的行。请把跟踪语句加进程序，重新运行，再提交全部输出。',
    headless: (number) =>
      `第一行的序号是 ${number}，而起点应该是 0 或 1。要么开头缺了一段，要么跟踪语句输出的不是序号。`,
    otherBoard: (board) => `你的程序输出的是 ${board} 棋盘上的巡游，与这里填的棋盘不符。`,
    misprinted: {
      'other-tour': '你的程序输出了正确的巡游，可是轨迹与它对不上。该检查的是新加的那一行，而不是搜索。',
      'no-move': '轨迹里有一步停在原地没动。该检查的是新加的那一行，而不是搜索。',
    },
    checkLine:
      '每次标记格子时，这一行都要输出刚刚标记的序号、行和列。例如在 board[nx][ny] = step + 1 之后，应该输出 step + 1、nx 和 ny。',
    unlessMisplaced: '如果你的程序并不是这样走的，请检查新加的那一行。',
    faulty: (line) => `在轨迹的第 ${grouped(line)} 行出错。`,
    toTour: (placements) => `搜索是正确的：落子 ${grouped(placements)} 次后找到了巡游。`,
    toTours: (placements) => `它找到了巡游，${grouped(placements)} 次落子也都合法。`,
    toNone: (placements) => `搜索是正确的：从这个起点出发确实无解，它落子 ${grouped(placements)} 次后结束。`,
    asShown: '从已有的轨迹看，搜索是正确的。',
    soFar: (placements) => `到目前为止都正确：共落子 ${grouped(placements)} 次。`,
    unproved: (line) => `还不能断定有错，但请留意轨迹的第 ${grouped(line)} 行。`,
    ifPrunes: '只有程序有意剪枝时，这样做才是对的。如果你没有写剪枝，错误就在这里。',
    ifWantsMore: '只有程序要找全部巡游或闭合巡游时，这样做才是对的。如果不是，错误就在这里。',
    prunes: '它跳过了一些走法。这些走法都不可能走出巡游，所以是正确的剪枝。',
    ifFromZero:
      '只有当棋盘上的 0 是起点、而跟踪语句没有输出它时，这才是对的。如果你的起点记为 1，错误就在这里。',
    unlessFromZero:
      '棋盘上的 0 被当作没有走过的格子。如果它是你的起点，请在标记起点的地方也加上跟踪语句，再运行一次。',
    unlessClosed: '如果你的程序要找的是闭合巡游，这就不算错，请注明这一要求。',
    method: (method) => `它的走法与${method}一致。`,
    shifted: (origin, square, printed) =>
      `你的程序从 ${origin} 开始数行和列，这里从 1 数起：这里的 ${square} 就是程序里的 ${printed}。`,
    mends: {
      echoes: '搜索退回某一格时，跟踪语句也输出了一次，这些重复的行已略去。',
      leavings: '搜索离开某一格时，跟踪语句也输出了一次，这些重复的行已略去。',
      refused: '跟踪语句还输出了试探后没有走的格子，这些行已略去。',
      start: '跟踪语句没有输出起点，起点是根据其余各行推算的。',
      last: '跟踪语句没有输出最后一格，这一格取自随后输出的巡游。',
    },
  },
);

export function wordNoTrace(trace: NoTrace, language: Language): string[] {
  const text = traceText[language];
  switch (trace.verdict) {
    case 'empty':
      return [text.empty];
    case 'headless':
      return [text.headless(trace.number)];
    case 'other-board':
      return [closeUp(text.otherBoard(boardName(trace.size, language)))];
    case 'misprinted':
      return [text.misprinted[trace.sign], text.checkLine];
  }
}

/** All but the steps, which may be millions. */
export type TraceSummary = Omit<Judgement, 'steps'>;

export interface TraceWording {
  readonly headline: string;
  /** What happened, and what to look for in the code. */
  readonly finding: readonly string[];
  /** How the trace was read. */
  readonly notes: readonly string[];
}

const MAY_BE_THE_LINE: readonly Sign[] = ['not-a-move', 'number', 'repeat', 'stopped-short'];

const signed = (change: number): string => (change > 0 ? `+${change}` : String(change));

function wordFinding(
  { sign, from, to, back, depth }: Misstep,
  { size }: TraceSummary,
  language: Language,
): [string, string] {
  const [happened, lookFor] = signText[language][sign];
  const change = from && to ? `(${signed(to[0] - from[0])}, ${signed(to[1] - from[1])})` : '';
  const [fromName, toName, backName] = [from, to, back].map((square) => (square ? squareName(square) : ''));
  return [
    happened({
      from: fromName,
      to: toName,
      back: backName,
      change,
      board: sizeName(rectangleOf(size)),
      depth,
      area: tourLengthOf(size),
    }),
    lookFor,
  ];
}

function wordRight({ verdict, placements, foundTour, path, size }: TraceSummary, language: Language): string {
  const text = traceText[language];
  if (verdict === 'unfinished') return text.soFar(placements);
  if (!foundTour) return text.toNone(placements);
  return path.length === tourLengthOf(size) ? text.toTour(placements) : text.toTours(placements);
}

export function wordTrace(judged: TraceSummary, language: Language): TraceWording {
  const text = traceText[language];
  const { fault, doubt, method, origin, mend, size } = judged;
  const square = (fault ?? doubt)?.from ?? coordinatesOf(size, judged.path.at(0) ?? 0);
  const printed: Coordinates = [square[0] + origin - 1, square[1] + origin - 1];
  // A line that prints the square before each move misses every dead end, which looks like pruning.
  const mayMissSome = mend === 'echoes' && judged.skipsOnTheWay;
  const mayBeShort = judged.foundTour && doubt?.sign === 'stopped-short';
  const notes = [
    ...(origin === 1 ? [] : [text.shifted(origin, squareName(square), squareName(printed))]),
    ...(mend && !mayBeShort ? [text.mends[mend]] : []),
    ...(judged.printedOneShort === 'likely' ? [text.unlessFromZero] : []),
    ...(fault && (judged.placements === 1 || MAY_BE_THE_LINE.includes(fault.sign))
      ? [text.unlessMisplaced + text.checkLine]
      : []),
    ...(fault?.sign === 'went-on' ? [text.unlessClosed] : []),
    ...(judged.skipsOnTheWay && !fault && !doubt && !mayMissSome ? [text.prunes] : []),
    ...(method.strategy
      ? [text.method(wordMethod(method.strategy, method.order ? [method.order] : [], language))]
      : []),
  ];
  if (fault)
    return { headline: text.faulty(fault.line), finding: wordFinding(fault, judged, language), notes };
  if (!doubt)
    return { headline: mayMissSome ? text.asShown : wordRight(judged, language), finding: [], notes };
  const [happened, lookFor] = wordFinding(doubt, judged, language);
  const unless = doubt.sign === 'went-on' ? text.ifWantsMore : mayBeShort ? text.ifFromZero : text.ifPrunes;
  return { headline: text.unproved(doubt.line), finding: [happened, unless, lookFor], notes };
}
