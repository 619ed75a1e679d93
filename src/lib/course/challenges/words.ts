import { counted, dictionary, sizeName, squareName } from '../../base/index.ts';
import type { HolesChallenge } from './holes.ts';

export const challengeText = dictionary(
  {
    title: 'Which squares would you remove?',
    ask: ({ puzzle, holes, goal }: HolesChallenge) => {
      const tour = puzzle.closed ? 'closed tour' : `tour from ${squareName(puzzle.start)}`;
      const remove = `Remove exactly ${counted(holes, 'square')} of ${sizeName(puzzle)}`;
      return goal === 'make'
        ? `${remove}, so that what is left has a ${tour}.`
        : `${remove}, so that what is left has no ${tour}, although counting the colours would allow one.`;
    },
    count: (removed: number, wanted: number) => `Removed: ${removed} of ${wanted}.`,
    miscount: (wanted: number) => `Remove exactly ${counted(wanted, 'square')} first.`,
    hint: 'Pick a square to remove it, and again to put it back.',
    check: 'Check',
    byColours: 'The colours were to allow a tour, and here they rule it out.',
  },
  {
    title: '该挖哪几格？',
    ask: ({ puzzle, holes, goal }) => {
      const tour = puzzle.closed ? '闭合巡游' : `从 ${squareName(puzzle.start)} 出发的巡游`;
      const remove = `从 ${sizeName(puzzle)} 棋盘上恰好挖去 ${holes} 格`;
      return goal === 'make'
        ? `${remove}，使剩下的棋盘上存在${tour}。`
        : `${remove}，使得光数黑白格看不出问题，却不存在${tour}。`;
    },
    count: (removed, wanted) => `已挖 ${removed} 格，要挖 ${wanted} 格。`,
    miscount: (wanted) => `请先恰好挖去 ${wanted} 格。`,
    hint: '点一下挖去格子，再点一下补回。',
    check: '检查',
    byColours: '题目要求光数黑白格看不出问题，而这里一数就知道无解。',
  },
);

export const ruleExerciseText = dictionary(
  {
    title: 'Mend the rule',
    ask: (board: string, start: string) =>
      `On ${board} from ${start}, “fewest exits first” has to backtrack. Change the score so that the knight finds a tour from there with no backtrack. Equal scores go by the move order.`,
    check: 'Check',
    another: 'Another start',
    tour: (squares: number) => `Your rule fills all ${squares} squares with no backtrack.`,
    stuck: (reached: number, squares: number) =>
      `Your rule reaches a dead end on square ${reached} of ${squares}. Try exits * 10 plus something small, to break the ties.`,
  },
  {
    title: '改进规则',
    ask: (board, start) =>
      `在 ${board} 棋盘上从 ${start} 出发，“出口少的先走”需要回溯。请修改评分式，让马从这里出发不用回溯就找到巡游。分数相同时按走法顺序。`,
    check: '检查',
    another: '换一个起点',
    tour: (squares) => `你的规则一次也没有回溯，走完了全部 ${squares} 格。`,
    stuck: (reached, squares) =>
      `你的规则走到第 ${reached} 格就进了死路（共 ${squares} 格）。可以先写 exits * 10，再加一条并列规则试试。`,
  },
);
