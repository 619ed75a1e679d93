// The verdict on a trace, in words. The page and the command both print these.

import {
  coordinatesOf,
  isRectangle,
  reasonAgainst,
  rectangleOf,
  tourLengthOf,
  type Coordinates,
} from '../../../engine/index.ts';
import {
  boardName,
  closeUp,
  counted,
  dictionary,
  grouped,
  sizeName,
  squareName,
  type Language,
} from '../../../base/index.ts';
import type { Unshown } from '../conclusion.ts';
import type { Judgement, NoTrace } from '../judgement.ts';
import type { Excuse, Misstep, Sign } from '../misstep.ts';
import { quickCaseFor } from '../quick-case.ts';
import { isSeveral } from '../searches.ts';
import { wordMethod } from '../../diagnosis/words.ts';
import { wordSeveral } from './searches.ts';
import { signText } from './signs.ts';
import { readingText } from './trace-readings.ts';

export const traceText = dictionary(
  {
    faulty: (line: number): string => `It goes wrong at line ${grouped(line)} of the trace.`,
    correct: (placements: number, closed: boolean): string =>
      `The search is correct in this run. It finds a ${closed ? 'closed ' : ''}tour in ${counted(placements, 'placement')}.`,
    toTour: (placements: number): string =>
      `It finds a tour, and every one of its ${counted(placements, 'placement')} is legal.`,
    toNone: (closed: boolean, placements: number): string =>
      `There is no ${closed ? 'closed ' : ''}tour from this start, and it rightly ends without one after ${counted(placements, 'placement')}.`,
    soFar: (placements: number): string => `Correct as far as it goes: ${counted(placements, 'placement')}.`,
    legal: (placements: number): string => `Nothing is proved wrong in ${counted(placements, 'placement')}.`,
    unproved: (line: number): string =>
      `Nothing is proved wrong, but look at line ${grouped(line)} of the trace.`,
    hidesTour:
      'We see no correct tour in what it printed, so this does not show that it reports one. If it prints a board, check the loop that prints it. If it says that there is none, check that success is passed up.',
    thenNone: 'In the end, it says that there is no tour.',
    hopeless: (closed: boolean): string =>
      `There is no ${closed ? 'closed ' : ''}tour from this start, so even a correct search will not find one.`,
    quickCase: (board: string, start: string, placements: number): string =>
      `To test that, trace ${board} from ${start}, counting from 1. With your order of moves, a correct search fills that board in ${counted(placements, 'placement')}.`,
    method: (method: string): string => `Its moves are those of ${method}.`,
    unshown: {
      'going-back':
        'It never went back and took another move, so its backtracking is untested. On 4×4, every search has to.',
      clearing:
        'It never took a square for the second time, so this does not show that it clears the squares that it leaves.',
      'every-move':
        'It left some free moves untried, and we found no tour behind them. That is a bug, unless your program prunes on purpose or does not mark dead ends.',
      'last-square':
        'It never found a tour, so the test for the last square was never passed, and may be wrong.',
    } satisfies Record<Unshown, string>,
    excuses: {
      prunes: 'That is right only if your program prunes on purpose. If it does not, this is a bug.',
      'wants-more':
        'That is right only if your program wants more tours, or a closed one. If it does not, this is a bug.',
      closed: 'That is right only if your program prunes on purpose, and looks for a closed tour.',
      restarts: 'That is right only if your program starts afresh on purpose.',
      limit: 'That is right only if your program stops at a limit on purpose.',
      'other-case': 'That is right only if that answer is about another board or start.',
      'later-search':
        'That is right only if that search has another board, other rules, or a limit on its steps.',
      'cut-off': 'If it hangs or crashes there, this is a bug. If it printed more, give the whole trace.',
      'from-zero':
        'That is right only if the 0 on its board is the start, which the line does not print. If your start is 1, this is a bug.',
      'unmarked-end':
        'That is right only if your program counts the one square that is left without the line printing it. If it does not, this is a bug.',
      'column-first': 'That is right if your line prints the column first. If it does not, this is a bug.',
      'own-start': 'That is right only if your program is meant to choose its own start.',
      'other-number':
        'That is harmless if only the added line has those numbers. If your board has them, this is a bug.',
      'trial-marks':
        'It still printed a correct tour. So this may cost only time, or the line may print squares that are only tried out.',
    } satisfies Record<Excuse, string>,
  },
  {
    faulty: (line) => `在轨迹的第 ${grouped(line)} 行出错。`,
    correct: (placements, closed) =>
      `这次运行中，搜索是正确的：落子 ${grouped(placements)} 次后找到了${closed ? '闭合' : ''}巡游。`,
    toTour: (placements) => `它找到了巡游，${grouped(placements)} 次落子也都合法。`,
    toNone: (closed, placements) =>
      `从这个起点出发确实没有${closed ? '闭合' : ''}巡游，它落子 ${grouped(placements)} 次后结束。`,
    soFar: (placements) => `到目前为止都正确：共落子 ${grouped(placements)} 次。`,
    legal: (placements) => `共落子 ${grouped(placements)} 次，还不能断定有错。`,
    unproved: (line) => `还不能断定有错，但请留意轨迹的第 ${grouped(line)} 行。`,
    hidesTour:
      '输出里没有看到正确的巡游，所以还看不出它能否给出结果。如果它输出了棋盘，请检查输出用的循环。如果它输出的是“无解”，请检查成功的结果有没有逐层返回。',
    thenNone: '最后，它输出了“无解”。',
    hopeless: (closed) => `从这个起点出发没有${closed ? '闭合' : ''}巡游，正确的搜索也找不到。`,
    quickCase: (board, start, placements) =>
      `要检验这一点，可以跟踪 ${board} 棋盘、起点 ${start}（从 1 数起）。按你的走法顺序，正确的搜索落子 ${grouped(placements)} 次就能走满。`,
    method: (method) => `它的走法与${method}一致。`,
    unshown: {
      'going-back':
        '它一次也没有退回去改走别的方向，所以回溯的代码还没有得到检验。在 4×4 棋盘上，任何搜索都得回溯。',
      clearing: '它没有第二次走进过同一格，所以还看不出它退回时有没有清空格子。',
      'every-move':
        '它没有试一些可走的走法，我们没有发现它们能走出巡游。除非程序有意剪枝，或者不标记死路，否则这就是错误。',
      'last-square': '它还没有找到过巡游，所以“走完了”的判断条件还没有成立过，也可能有错。',
    },
    excuses: {
      prunes: '只有程序有意剪枝时，这样做才是对的。如果你没有写剪枝，这里就有错。',
      'wants-more': '只有程序要找更多巡游或闭合巡游时，这样做才是对的。如果不是，这里就有错。',
      closed: '只有程序有意剪枝，并且要找闭合巡游时，这样做才是对的。',
      restarts: '只有程序有意从头再来时，这样做才是对的。',
      limit: '只有程序有意在达到上限时停下，这样做才是对的。',
      'other-case': '只有那个答案说的是另一个棋盘或起点时，这才是对的。',
      'later-search': '只有那次搜索换了棋盘、用了别的规则，或者有步数上限时，这才是对的。',
      'cut-off': '如果程序在这里卡住或崩溃，这里就有错。如果后面还有输出，请提交完整的轨迹。',
      'from-zero':
        '只有当棋盘上的 0 是起点、而跟踪语句没有输出它时，这才是对的。如果你的起点记为 1，这里就有错。',
      'unmarked-end':
        '只有程序把剩下的那一格算了进去、只是跟踪语句没有输出它时，这才是对的。否则这里就有错。',
      'column-first': '如果跟踪语句先输出列，这就是对的。否则这里就有错。',
      'own-start': '只有程序本来就该自己选起点时，这才是对的。',
      'other-number': '如果只是跟踪语句输出了这些数，就不要紧。如果棋盘上写的也是这些数，这里就有错。',
      'trial-marks': '它还是输出了正确的巡游，所以这也许只是多花了时间，或者跟踪语句输出了只是试探的格子。',
    },
  },
);

export function wordNoTrace(trace: NoTrace, language: Language): string[] {
  const text = readingText[language];
  switch (trace.verdict) {
    case 'empty':
      return [text.empty];
    case 'headless':
      return [text.headless(trace.number)];
    case 'other-board':
      return [closeUp(text.otherBoard[trace.shownBy](boardName(trace.size, language)))];
    case 'misprinted':
      return [text.misprinted[trace.sign], text.checkLine];
  }
}

/** A judgement without its steps, of which there may be millions. */
export type TraceSummary = Omit<Judgement, 'steps'>;

export interface TraceWording {
  readonly headline: string;
  /** What happened and what to look for in the code, or else what the trace has not shown. */
  readonly finding: readonly string[];
  /** How the trace was read. */
  readonly notes: readonly string[];
}

/** The run put every part of a search to the test, and nothing was amiss. */
export const isShownCorrect = ({ verdict, doubt, unshown, hidesTour, searches }: TraceSummary): boolean =>
  verdict === 'sound' &&
  !doubt &&
  unshown.length === 0 &&
  !hidesTour &&
  !searches.some(({ gaveUp }) => gaveUp);

const MAY_BE_THE_LINE: readonly Sign[] = [
  'not-a-move',
  'stays',
  'number',
  'count-rises',
  'repeat',
  'stopped-short',
];

const signed = (change: number): string => (change > 0 ? `+${change}` : String(change));

export function wordMisstep(
  { sign, from, to, back, depth }: Misstep,
  { size }: TraceSummary,
  language: Language,
  nameOf: (square: Coordinates) => string = squareName,
): [happened: string, lookFor: string] {
  const [happened, lookFor] = signText[language][sign];
  const change = from && to ? `(${signed(to[0] - from[0])}, ${signed(to[1] - from[1])})` : '';
  const [fromName, toName, backName] = [from, to, back].map((square) => (square ? nameOf(square) : ''));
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

export function wordNothingAmiss(
  judged: TraceSummary,
  language: Language,
  nameOf: (square: Coordinates) => string = squareName,
): Omit<TraceWording, 'notes'> {
  const text = traceText[language];
  const { verdict, placements, foundTour, closed, unshown, size, path } = judged;
  const finding = unshown.map((part) => text.unshown[part]);
  if (judged.hidesTour) finding.push(text.hidesTour);
  if (isSeveral(judged)) return wordSeveral(judged, finding, language, nameOf);
  if (isShownCorrect(judged) && foundTour)
    return { headline: text.correct(judged.searches[0].placementsToTour, closed), finding };
  if (foundTour) return { headline: text.toTour(placements), finding };
  if (verdict === 'sound') return { headline: text.toNone(closed, placements), finding };
  const quick = judged.isCut && !judged.isObserved ? quickCaseFor(judged) : null;
  if (quick) finding.push(text.quickCase(sizeName(quick.size), squareName(quick.start), quick.placements));
  const isHopeless =
    isRectangle(size) && reasonAgainst({ ...size, closed, start: coordinatesOf(size, path[0]) });
  return {
    headline: (unshown.includes('every-move') ? text.legal : text.soFar)(placements),
    finding: isHopeless ? [text.hopeless(closed), ...finding] : finding,
  };
}

function wordNotes(judged: TraceSummary, language: Language): string[] {
  const text = readingText[language];
  const { fault, doubt, method, origin, mends, size, closed } = judged;
  const square = (fault ?? doubt)?.from ?? coordinatesOf(size, judged.path.at(0) ?? 0);
  const printed: Coordinates = [square[0] + origin - 1, square[1] + origin - 1];
  const mayBeTheLine =
    fault && (MAY_BE_THE_LINE.includes(fault.sign) || (judged.placements === 1 && judged.path.length === 1));
  const methodName =
    method.strategy && wordMethod(method.strategy, method.order ? [method.order] : [], language);
  return [
    ...(origin === 1 ? [] : [text.shifted(origin, squareName(square), squareName(printed))]),
    ...(judged.isTurned && doubt?.sign !== 'swapped' ? [text.turned] : []),
    ...mends.map((mend) => text.mends[mend]),
    ...(judged.printedOneShort === 'likely' ? [text.unlessFromZero] : []),
    ...(mayBeTheLine ? [text.unlessMisplaced + text.checkLine] : []),
    ...(fault?.sign === 'went-on' && !closed ? [text.unlessClosed] : []),
    ...(methodName ? [traceText[language].method(methodName)] : []),
  ];
}

export function wordTrace(judged: TraceSummary, language: Language): TraceWording {
  const text = traceText[language];
  const { fault, doubt } = judged;
  const notes = wordNotes(judged, language);
  if (fault) {
    const [happened, lookFor] = wordMisstep(fault, judged, language);
    const finding = [happened, ...(fault.sign === 'went-on' ? [text.thenNone] : []), lookFor];
    return { headline: text.faulty(fault.line), finding, notes };
  }
  if (!doubt) return { ...wordNothingAmiss(judged, language), notes };
  const [happened, lookFor] = wordMisstep(doubt, judged, language);
  return {
    headline: text.unproved(doubt.line),
    finding: [happened, text.excuses[doubt.excuse], lookFor],
    notes,
  };
}
