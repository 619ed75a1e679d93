import { counted, dictionary } from '../../base/index.ts';
import type { RetreatSlip } from './backtracking.ts';
import type { Existence } from './exists.ts';
import type { ExerciseStrategy, Slip } from './position.ts';
import type { Kind } from './question.ts';

/** A move that a sentence mentions, ready to print. */
export interface Mention {
  readonly square: string;
  readonly move: number;
  readonly exits: number;
}

interface ExerciseText {
  title: Record<Kind, string>;
  right: string;
  wrong: string;
  unclear: string;
  another: string;
  /** What stands between two sentences. */
  gap: string;
  tags: string;
  /** `named` says that the reader has met s[]. */
  degrees: {
    ask: string;
    check: string;
    none: string;
    right: (order: string) => string;
    off: (move: number, named: boolean) => string;
    visited: (move: number, square: string, named: boolean) => string;
    count: (target: Mention, named: boolean) => string;
    others: (moves: string[]) => string;
  };
  /** `degrees` for a reader who has not met s[]. */
  jumps: { title: string; ask: string; entry: (move: number) => string; right: string };
  next: { ask: string; key: string };
  takes: (best: Mention, why: 'order' | 'degree' | 'tie') => string;
  backtracks: (square: string) => string;
  slip: Record<Slip, (chosen: Mention) => string>;
  retreat: {
    ask: string;
    key: string;
    answer: (lifted: number, square: string, number: number, onward: string) => string;
    /** When the search goes on to a square that it has just left. */
    freed: (onward: string, from: string) => string;
    slip: Record<RetreatSlip, (square: string) => string>;
  };
  trace: {
    ask: Record<ExerciseStrategy, string>;
    backtrack: string;
    step: (step: number, steps: number) => string;
    placed: (square: string) => string;
    lifted: (square: string) => string;
    again: string;
    perfect: string;
    slipped: (steps: number) => string;
  };
  exists: {
    ask: (board: string, start: string) => string;
    choice: Record<Existence, string>;
    tour: string;
    marked: Record<Exclude<Existence, 'yes'>, string>;
  };
  bigO: {
    ask: string;
    label: string;
    loose(bound: string): string;
    inSides(squares: string, sides: string): string;
    fastest(term: string, bound: string): string;
  };
  practice: { title: string; description: string; kind: string; strategy: string };
}

export const exerciseText = dictionary<ExerciseText>(
  {
    title: {
      degrees: 'Fill in s[]',
      next: 'Choose the next square',
      retreat: 'Where does it retreat to?',
      trace: 'Ten steps by hand',
      exists: 'Is there a tour?',
      'big-o': 'Find the big-O',
    },
    right: 'Right.',
    wrong: 'Not quite.',
    unclear: 'Not sure.',
    another: 'Another one',
    gap: ' ',
    tags: 'A black tag, at a square’s top left, is the number of the move that lands there.',
    degrees: {
      ask: 'For each move k, s[k] counts the free squares that the knight could jump to after making it. Leave “–” where the move is off the board or lands on a visited square.',
      check: 'Check',
      none: 'no value',
      right: (order) => `Fewest exits first, the moves are tried as ${order}.`,
      off: (move, named) => `Move ${move} leaves the board${named ? `, so s[${move}] has no value` : ''}.`,
      visited: (move, square, named) =>
        `Move ${move} lands on ${square}, which is visited${named ? `, so s[${move}] has no value` : ''}.`,
      count: ({ move, square, exits }, named) =>
        `Move ${move} lands on ${square}, which has ${counted(exits, 'free square')} in reach${named ? `, so s[${move}]\u00a0=\u00a0${exits}` : ''}. Visited squares do not count, and the knight’s own is visited.`,
      others: (moves) => `Also wrong: ${moves.join(', ')}.`,
    },
    jumps: {
      title: 'Count the jumps',
      ask: 'Imagine the knight making each of its eight moves. How many free squares could it jump to next? Leave “–” where the move is off the board or lands on a visited square.',
      entry: (move) => `Move ${move}`,
      right: 'A square with a low count is easily cut off. Lesson 4 makes use of that.',
    },
    next: {
      ask: 'The heuristic takes the free square with the fewest exits; a tie goes to the lower move number. Pick the square that it takes now.',
      key: 'A square’s exits are the free squares in reach of it.',
    },
    takes: ({ move, square, exits }, why) =>
      `The search takes move ${move} to ${square}: ${
        {
          order: 'it is the first untried move that lands on a free square',
          degree: `no move left has fewer exits than its ${exits}`,
          tie: `it ties for the fewest exits, ${exits}, and has the lower number`,
        }[why]
      }.`,
    backtracks: (square) =>
      `No untried move from ${square} lands on a free square, so the search backtracks.`,
    slip: {
      'early-backtrack': () => 'It is too soon to backtrack.',
      'not-a-move': ({ square }) => `${square} is not a knight’s move away.`,
      visited: ({ square }) => `${square} is already visited.`,
      tried: ({ square }) => `${square} has been tried from here, and led nowhere.`,
      'more-exits': ({ square, exits }) => `${square} has ${counted(exits, 'exit')}.`,
      'later-in-order': ({ square, move }) => `${square} is move ${move}, whose turn comes later.`,
    },
    retreat: {
      ask: 'This is the search’s first dead end. It now backtracks, and each square that it leaves is free again. It stops where an untried move lands on a free square. Pick the square where it stops.',
      key: 'So far, each square has tried just one move: the one to the next number.',
      answer: (lifted, square, number, onward) =>
        `After ${counted(lifted, 'backtrack')} the search is on number ${number}, ${square}, and tries ${onward}.`,
      freed: (onward, from) =>
        `The retreat has made ${onward} free again, and it has not been tried from ${from}.`,
      slip: {
        'off-path': (square) => `${square} is not on the path, and a search retreats only along its path.`,
        'dead-end': (square) => `${square} is the dead end itself.`,
        spent: (square) => `The only free move from ${square} has just failed, so the retreat goes on.`,
        'too-far': (square) => `${square} is too far back: a later square still has an untried move.`,
      },
    },
    trace: {
      ask: {
        dfs: 'Be plain DFS: pick the first untried move, from 1 to 8, that lands on a free square. When there is none, backtrack.',
        warnsdorff:
          'Search by fewest exits first: pick the untried free square with the fewest exits, the lower move number on a tie. When there is none, backtrack.',
      },
      backtrack: 'Backtrack',
      step: (step, steps) => `Step ${step} of ${steps}`,
      placed: (square) => `Yes: on to ${square}.`,
      lifted: (square) => `Yes: back to ${square}.`,
      again: 'Take that step to go on.',
      perfect: 'All ten steps are just what the search does.',
      slipped: (steps) => `You reached the end, with a slip on ${steps} of the ten steps.`,
    },
    exists: {
      ask: (board, start) =>
        `Can a knight that starts on ${start} visit every square of this ${board} board once? It may end anywhere.`,
      choice: {
        yes: 'Yes',
        'too-narrow': 'No: the board is too narrow to get around',
        colours: 'No: the start is on the rarer colour',
        'four-rows': 'No: the start is in the middle two of four rows or columns',
        'small-case': 'No: none of those, but this small board has no tour at all',
      },
      tour: 'There is a tour, and the board shows one.',
      marked: {
        'too-narrow': 'The marked squares are out of reach.',
        colours: 'The marked squares are the commoner colour.',
        'four-rows': 'The marked squares would be missed.',
        'small-case': 'Even this longest path misses what is marked.',
      },
    },
    bigO: {
      ask: 'On a board of side n, with N = n² squares, a program makes this many checks. Choose the smallest bound that holds.',
      label: 'Order of growth',
      loose: (bound) => `${bound} holds, but a smaller bound does too.`,
      inSides: (squares, sides) => `${squares} is ${sides}.`,
      fastest: (term, bound) =>
        `The term that grows fastest is ${term}. Drop its constant, and that leaves ${bound}.`,
    },
    practice: {
      title: 'Practice',
      description: 'Eight kinds of exercise, marked as you go. There is always another one.',
      kind: 'Kind of exercise',
      strategy: 'Search',
    },
  },
  {
    title: {
      degrees: '填写 s[]',
      next: '选出下一格',
      retreat: '回溯到哪里？',
      trace: '手工模拟十步',
      exists: '有没有巡游？',
      'big-o': '求时间复杂度',
    },
    right: '答对了。',
    wrong: '不对。',
    unclear: '无法判断。',
    another: '再来一题',
    gap: '',
    tags: '格子左上角的黑色小标签，是跳到这一格的走法编号。',
    degrees: {
      ask: 's[k] 是马按走法 k 跳过去之后，还能跳到的空格数。出界或落在已走过的格子上的走法，保留“–”。',
      check: '提交',
      none: '没有值',
      right: (order) => `出口少的先走，试探顺序是 ${order}。`,
      off: (move, named) => `走法 ${move} 出界${named ? `，所以 s[${move}] 没有值` : ''}。`,
      visited: (move, square, named) =>
        `走法 ${move} 落在已走过的 ${square}${named ? `，所以 s[${move}] 没有值` : ''}。`,
      count: ({ move, square, exits }, named) =>
        `走法 ${move} 落在 ${square}，从那里能跳到 ${exits} 个空格${named ? `，所以 s[${move}]\u00a0=\u00a0${exits}` : ''}。走过的格子不算，马现在所在的格子也不算。`,
      others: (moves) => `另外填错的还有：${moves.join('、')}。`,
    },
    jumps: {
      title: '数一数能跳到几格',
      ask: '假设马按某种走法跳了过去，接下来它还能跳到几个空格？八种走法逐一数一数。出界或落在已走过的格子上的，保留“–”。',
      entry: (move) => `走法 ${move}`,
      right: '这个数越小，那一格就越容易被漏掉。第 4 课会用到这一点。',
    },
    next: {
      ask: '启发式选出口最少的空格；出口数相同时，选编号小的走法。请点出它要走的下一格。',
      key: '一个格子的出口，就是从它能跳到的空格。',
    },
    takes: ({ move, square, exits }, why) =>
      `搜索用走法 ${move} 跳到 ${square}：${
        {
          order: '在没试过的走法里，这是第一个能跳到空格的',
          degree: `它有 ${exits} 个出口，在剩下的走法里最少`,
          tie: `它有 ${exits} 个出口，并列最少，而且编号较小`,
        }[why]
      }。`,
    backtracks: (square) => `从 ${square} 出发，没试过的走法都跳不到空格，所以要回溯。`,
    slip: {
      'early-backtrack': () => '现在还不该回溯。',
      'not-a-move': ({ square }) => `从这里到 ${square} 不是一个“日”字。`,
      visited: ({ square }) => `${square} 已经走过了。`,
      tried: ({ square }) => `从这里跳到 ${square} 已经试过，走不通。`,
      'more-exits': ({ square, exits }) => `${square} 有 ${exits} 个出口。`,
      'later-in-order': ({ square, move }) => `${square} 是走法 ${move}，还没轮到它。`,
    },
    retreat: {
      ask: '搜索第一次走进了死路。它将逐格回溯，退出的格子重新变成空格，直到某一格还有没试过、又能跳到空格的走法为止。请点出它停下的那一格。',
      key: '到目前为止，每一格都只试过一种走法，也就是通向路径上下一格的那一种。',
      answer: (lifted, square, number, onward) =>
        `回溯 ${lifted} 次后，搜索退到第 ${number} 格 ${square}，改试 ${onward}。`,
      freed: (onward, from) => `回溯时 ${onward} 已经重新变成空格，而且还没有从 ${from} 试过它。`,
      slip: {
        'off-path': (square) => `${square} 不在路径上，而搜索只会沿原路退回。`,
        'dead-end': (square) => `${square} 正是死路所在。`,
        spent: (square) => `${square} 唯一可行的走法刚刚失败，所以还要继续退。`,
        'too-far': (square) => `退到 ${square} 就退过头了：它后面的格子还有没试过的走法。`,
      },
    },
    trace: {
      ask: {
        dfs: '请模拟朴素深搜：按走法 1 到 8 的顺序，点出第一个还没试过的空格；如果没有，就回溯。',
        warnsdorff:
          '请按“出口少的先走”模拟搜索：在没试过的空格里，点选出口最少的，并列时选编号小的走法；没有就回溯。',
      },
      backtrack: '回溯',
      step: (step, steps) => `第 ${step} 步，共 ${steps} 步`,
      placed: (square) => `对，跳到 ${square}。`,
      lifted: (square) => `对，退回 ${square}。`,
      again: '请先改正这一步，再继续。',
      perfect: '十步都和搜索完全一致。',
      slipped: (steps) => `十步走完了，其中 ${steps} 步出过错。`,
    },
    exists: {
      ask: (board, start) => `马从 ${start} 出发，能不重复地走遍这个 ${board} 棋盘吗？终点不限。`,
      choice: {
        yes: '能',
        'too-narrow': '不能：棋盘太窄，马走不遍',
        colours: '不能：起点在格数较少的那种颜色上',
        'four-rows': '不能：棋盘只有四行（列），起点在中间两行（列）',
        'small-case': '不能：以上都不是，但这个小棋盘根本没有巡游',
      },
      tour: '巡游存在，棋盘上画出了其中一条。',
      marked: {
        'too-narrow': '标出的格子永远到不了。',
        colours: '标出的是格数较多的那种颜色。',
        'four-rows': '标出的格子会被漏掉。',
        'small-case': '图中已是最长的路径，仍漏掉了标出的格子。',
      },
    },
    bigO: {
      ask: '棋盘边长为 n，共 N = n² 格。某程序的判断次数如下，请选出最小的上界。',
      label: '时间复杂度',
      loose: (bound) => `${bound} 也是上界，但不是最小的。`,
      inSides: (squares, sides) => `${squares} 就是 ${sides}。`,
      fastest: (term, bound) => `增长最快的项是 ${term}，去掉系数，得 ${bound}。`,
    },
    practice: {
      title: '练习',
      description: '八种题型，即做即判，做完一题总有下一题。',
      kind: '题型',
      strategy: '搜索方法',
    },
  },
);
