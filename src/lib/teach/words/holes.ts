import { dictionary } from '../../base/index.ts';

export const holedSheetText = dictionary(
  {
    option: 'Add a page of boards with holes',
    rule: 'The dotted squares are holes. The knight may jump over a hole, but never lands on one, and a hole is no exit. A tour visits all the rest, once each.',
    titles: { hand: 'Your own board, by hand', program: 'Your own board, by program' },
    board: (board: string, holes: string[], start: string): string =>
      `The board is ${board}: ${holes.join(', ')}. Start on ${start}.`,
    asks: {
      hand: 'Take the fewest exits first, and number the squares as you go. On a tie, take the lower move number. You will not need to backtrack.',
      program:
        'Make your program find a tour, and hand in what it prints, with # for each hole. Its input is the size, the start, the number of holes, and a line for each hole.',
    },
    last: 'The tour ends on',
    anyTour: 'Any tour from this start is right. This is the one that “fewest exits first” finds.',
    check: 'Check an answer on the site',
    orRun: ', or run:',
  },
  {
    option: '加一页挖去格子的棋盘',
    rule: '带圆点的格子已被挖去。马可以从上面跳过，但不能落在上面，它们也不算出口。巡游要把其余每一格恰好走一次。',
    titles: { hand: '你的棋盘：手算', program: '你的棋盘：编程' },
    board: (board, holes, start) => `这是${board} 棋盘，挖去的是 ${holes.join('、')}。从 ${start} 出发。`,
    asks: {
      hand: '按“出口少的先走”走完棋盘，并在每一格写上序号。并列时选编号小的走法。这道题不需要回溯。',
      program:
        '用你的程序找出一条巡游，并提交它的输出，挖去的格子输出 #。输入依次是棋盘大小、起点、挖去的格数，以及每个挖去的格子（每格一行）。',
    },
    last: '巡游的终点是',
    anyTour: '从这个起点出发的任何一条巡游都正确。图中是“出口少的先走”找到的那一条。',
    check: '在网站上检查答案',
    orRun: '，或者运行：',
  },
);
