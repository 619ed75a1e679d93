// An assignment, and how a text stands to it, in words.

import { contains, isRectangle, rectangleOf, type Shape } from '../../../engine/board/board.ts';
import { reasonAgainst } from '../../../engine/solve/verdict.ts';
import { boardName } from '../../../i18n/boards.ts';
import { dictionary, type Language } from '../../../i18n/language.ts';
import { closeUp, sizeName, squareName } from '../../../i18n/numbers.ts';
import { wordReason } from '../../../i18n/reasons.ts';
import { wordStartProof } from '../../../i18n/start-proofs.ts';
import { numbersOf } from '../../../text/convention.ts';
import type { AssessmentReason, Assignment } from '../core/assignment.ts';
import type { CaseExistence } from '../core/existence.ts';
import type { Outline } from '../core/report.ts';
import { wordMethod } from './diagnosis.ts';
import { checkingText, wordFault, wordSquares, wordVerdict } from './verdicts.ts';

/** Ready to print. `set` is the tour that was asked for, without an article. */
interface Facts {
  readonly set: string;
  readonly search: string;
  readonly board: string;
  readonly start: string;
  readonly shownBoard: string;
  readonly shownStart: string;
  /** The holes that the path enters, and the squares that it shows as holes. Either may be empty. */
  readonly entered: string;
  readonly leftOut: string;
}

type OwnReason = Exclude<AssessmentReason, 'invalid' | 'incomplete' | 'ambiguous' | 'no-tour'>;

const assignmentText = dictionary(
  {
    tour: (board: string, start: string, closed: boolean): string =>
      `${closed ? 'closed ' : ''}tour of ${board}${start && ` from ${start}`}`,
    anyIn: (order: string): string => `a search in order ${order}`,
    reasons: {
      'as-assigned': ({ set, search }) => `A correct ${set}${search && ` by ${search}`}, as assigned.`,
      'search-not-checked': ({ set, search }) =>
        `A correct ${set}. We are not sure whether it comes from ${search}.`,
      'other-search': ({ search }) => `The tour is correct, but ${search} does not produce it.`,
      'not-closed': () => 'The tour is not closed: its last square is not a move from its start.',
      'wrong-start': ({ start, shownStart }) =>
        `The tour starts on ${shownStart}, and the assignment on ${start}.`,
      'wrong-board': ({ board, shownBoard }) =>
        `The tour is of ${shownBoard}, and the assignment is ${board}.`,
      'wrong-holes': ({ entered, leftOut }) =>
        entered
          ? `The path lands on ${entered}, where the assigned board has a hole.`
          : `The output has a hole at ${leftOut}, where the assigned board has none.`,
      undecided: ({ set }) =>
        `It says that there is no tour. We are not sure whether there is a ${set}, so we cannot pass it.`,
      'rightly-impossible': ({ set }) =>
        `It says that there is no tour, and that is right: there is no ${set}.`,
      'wrongly-impossible': ({ set }) => `It says that there is no tour, but there is a ${set}.`,
      'impossible-not-said': ({ set }) =>
        `There is no ${set}, and the output does not say so in words that we know, such as “No solution”.`,
    } as Record<OwnReason, (facts: Facts) => string>,
    swapped: ' Rows and columns may be swapped.',
    shifted: ' One of the two may count from 0, and the other from 1.',
  },
  {
    tour: (board, start, closed) =>
      `${board} 棋盘上${start && `从 ${start} 出发`}的${closed ? '闭合' : ''}巡游`,
    anyIn: (order) => `走法顺序为 ${order} 的搜索`,
    reasons: {
      'as-assigned': ({ set, search }) => `符合要求：这是 ${set}${search && `，出自${search}`}。`,
      'search-not-checked': ({ set, search }) => `正确：这是 ${set}。无法确定它是否出自${search}。`,
      'other-search': ({ search }) => `巡游本身正确，但${search}得不到这条巡游。`,
      'not-closed': () => '这条巡游不闭合：从终点不能一步跳回起点。',
      'wrong-start': ({ start, shownStart }) => `这条巡游从 ${shownStart} 出发，而要求的起点是 ${start}。`,
      'wrong-board': ({ board, shownBoard }) => `这是 ${shownBoard} 棋盘上的巡游，而要求的棋盘是 ${board}。`,
      'wrong-holes': ({ entered, leftOut }) =>
        entered
          ? `路径经过了 ${entered}，而要求的棋盘在这里已被挖去。`
          : `输出把 ${leftOut} 当作挖去的格子，而要求的棋盘在这里没有挖去。`,
      undecided: ({ set }) => `输出说无解。我们无法确定是否存在 ${set}，所以不能判为通过。`,
      'rightly-impossible': ({ set }) => `输出说无解，这是对的：不存在 ${set}。`,
      'wrongly-impossible': ({ set }) => `输出说无解，但其实存在 ${set}。`,
      'impossible-not-said': ({ set }) => `不存在 ${set}，可是在输出里没有识别到“无解”之类的说明。`,
    },
    swapped: '可能是行和列弄反了。',
    shifted: '可能是一个从 0 数起，另一个从 1 数起。',
  },
);

export const wordAssigned = (assignment: Assignment, language: Language): string =>
  assignmentText[language].tour(
    boardName(assignment, language),
    assignment.start ? squareName(numbersOf(assignment.start, assignment)) : '',
    assignment.closed,
  );

export function wordSearch({ strategy, order }: Assignment, language: Language): string {
  if (strategy) return wordMethod(strategy, order ? [order] : [], language);
  return order ? assignmentText[language].anyIn(order) : '';
}

/** Why the assignment has no tour, or nothing. With holes that takes a search, which the caller has made. */
export function wordImpossible(
  assignment: Assignment,
  existence: CaseExistence | undefined,
  language: Language,
): string[] {
  const puzzle = { ...assignment, start: assignment.start ?? ([1, 1] as const) };
  if (!isRectangle(puzzle))
    return existence?.evidence ? [wordStartProof(existence.evidence, puzzle, language)] : [];
  const reason = reasonAgainst(puzzle);
  return reason ? [wordReason(reason, puzzle, language)] : [];
}

/** The holes of one board that are squares of the other, as the assignment names them. */
function wordHolesOnlyIn(shape: Shape, other: Shape, assignment: Assignment, language: Language): string {
  const holes = shape.holes?.filter((hole) => contains(other, hole)) ?? [];
  return wordSquares(
    holes.map((hole) => numbersOf(hole, assignment)),
    language,
  );
}

function hintFor(
  reason: AssessmentReason,
  tour: Outline,
  { start, ...size }: Assignment,
): 'swapped' | 'shifted' | null {
  const isTurned = ({ rows, cols }: Shape): boolean => tour.rows === cols && tour.cols === rows;
  if (reason === 'wrong-board') return isTurned(size) ? 'swapped' : null;
  if (reason !== 'wrong-start' || !start) return null;
  const [down, across] = [tour.start[0] - start[0], tour.start[1] - start[1]];
  if (tour.start[0] === start[1] && tour.start[1] === start[0]) return 'swapped';
  return down === across && Math.abs(down) === 1 ? 'shifted' : null;
}

/** Squares are named as the assignment names them, but for those of a fault. */
export function wordAssessment(
  reason: AssessmentReason,
  tour: Outline | undefined,
  assignment: Assignment,
  language: Language,
): string {
  const text = assignmentText[language];
  if (reason === 'invalid' || reason === 'incomplete' || reason === 'ambiguous' || reason === 'no-tour') {
    if (!tour) return checkingText[language].noTour;
    return tour.fault ? wordFault(tour.fault, language) : wordVerdict(tour, language);
  }
  const [start, shownStart] = [assignment.start, tour?.start].map((square) =>
    square ? squareName(numbersOf(square, assignment)) : '',
  );
  const hint = tour && hintFor(reason, tour, assignment);
  const sentence = text.reasons[reason]({
    set: wordAssigned(assignment, language),
    search: wordSearch(assignment, language),
    board: sizeName(rectangleOf(assignment)),
    shownBoard: tour ? sizeName(rectangleOf(tour)) : '',
    entered: tour ? wordHolesOnlyIn(assignment, tour, assignment, language) : '',
    leftOut: tour ? wordHolesOnlyIn(tour, assignment, assignment, language) : '',
    start,
    shownStart,
  });
  return closeUp(sentence) + (hint ? text[hint] : '');
}
