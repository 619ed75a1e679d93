import { counted, dictionary } from '../../../base/index.ts';

export const movesText = dictionary(
  {
    move: 'Move',
    row: 'Row',
    column: 'Col.',
    lands: 'To',
    off: 'off',
    sentence: (square: string, moves: number) =>
      `From ${square}, ${moves} of the 8 moves ${moves === 1 ? 'stays' : 'stay'} on the board.`,
  },
  {
    move: '走法',
    row: '行',
    column: '列',
    lands: '落点',
    off: '出界',
    sentence: (square, moves) =>
      `从 ${square} 出发，8 种走法${moves === 8 ? '都' : `中有 ${moves} 种`}不出界。`,
  },
);

export const graphText = dictionary(
  {
    shape: 'Drawing',
    board: 'As a board',
    graph: 'Untangled',
    tour: 'Show a tour',
    summary: (vertices: number, edges: number) => `${vertices} squares, joined by ${counted(edges, 'move')}.`,
    joined: (square: string, others: readonly string[]) =>
      others.length > 0 ? `${square} is joined to ${others.join(', ')}.` : `No move reaches ${square}.`,
  },
  {
    shape: '画法',
    board: '按棋盘摆放',
    graph: '展开',
    tour: '显示一条巡游',
    summary: (vertices, edges) => `${vertices} 个点是格子，${edges} 条连线是马的走法。`,
    joined: (square, others) =>
      others.length > 0 ? `${square} 与 ${others.join('、')} 相连。` : `从哪一格都跳不到 ${square}。`,
  },
);

export const arrayText = dictionary(
  {
    label: 'The array board, by row and column',
    empty: 'Every entry is 0, which means free.',
    place: 'Placing the knight writes its number.',
    lift: 'A backtrack writes 0: the square is free again.',
  },
  {
    label: '数组 board，按行和列排列',
    empty: '每个元素都是 0，表示空格。',
    place: '落子，就是写入这一格的序号。',
    lift: '回溯，就是写回 0：这一格又空了出来。',
  },
);

export const flowchartText = dictionary(
  {
    label: 'Flowchart of the backtracking search',
    /** `|` breaks a line. */
    box: {
      begin: 'Begin',
      place: 'Place the knight,|number the square',
      full: 'Is the board full?',
      tour: 'A tour',
      more: 'An untried move|to a free square?',
      choose: 'Take the|next one',
      lift: 'Lift the knight,|clear the square',
      start: 'Was that the start?',
      back: 'Go back|a square',
      none: 'No tour',
    },
    fewest: 'Take the|best by s',
    yes: 'yes',
    no: 'no',
  },
  {
    label: '回溯搜索的流程图',
    box: {
      begin: '开始',
      place: '落子，|记下序号',
      full: '棋盘走满了？',
      tour: '找到巡游',
      more: '还有没试过的走法|能跳到空格？',
      choose: '按顺序|取下一个',
      lift: '撤下马，|把这一格清零',
      start: '撤下的是起点？',
      back: '退回|上一格',
      none: '无解',
    },
    fewest: '按 s 取|最优的',
    yes: '是',
    no: '否',
  },
);

export const partsText = dictionary(
  {
    label: 'The parts of the program',
    key: 'An arrow is a call. Dashed boxes are data; those that the chosen part uses are lit.',
    part: {
      main: 'Reads the input and runs the search. Then it prints the tour, or says that there is none.',
      readInput: 'Reads the board’s size and the start, and says whether they make sense.',
      printBoard: 'Prints the move numbers, one row of the board to a line.',
      search:
        'The search: one loop that pushes or pops. Stages 2 and 3 use the recursive visit in place of search, push and pop.',
      push: 'A placement. It numbers a square, and puts a frame with that square’s sorted moves on the stack.',
      pop: 'A backtrack. It clears the top frame’s square, and takes that frame off.',
      sortMoves:
        'Fills s[] for the free moves and sorts them, fewest exits first. Leave it out, and you have plain DFS.',
      degree: 'Counts the free squares one move from a square, on the board as it is now.',
      isFree:
        'Is this square on the board, and free? It tests the row and the column before it reads the array.',
      board: 'One number for each square: its place on the path, counted from 1, or 0 if it is free.',
      'DR, DC':
        'The eight moves, as changes of row and of column. One loop over this table replaces eight copies of the same code.',
      stack:
        'A few arrays that hold a frame for each square of the path: where it is, its moves, and how many have been tried.',
    },
  },
  {
    label: '程序的组成',
    key: '箭头表示调用。虚线框是数据，所选部分用到的数据会高亮显示。',
    part: {
      main: '读入数据，调用搜索，然后输出巡游，或者报告无解。',
      readInput: '读入棋盘大小和起点，并检查它们是否合法。',
      printBoard: '逐行输出棋盘上的序号。',
      search:
        '搜索的主体：一个循环，每次入栈或出栈。第 2、3 阶段先用递归函数 visit 代替 search、push 和 pop。',
      push: '落子：在一格记下序号，把这一格和排好序的走法作为栈帧入栈。',
      pop: '回溯：把栈顶那一格清零，然后出栈。',
      sortMoves: '为能走的走法算出 s[]，按出口数从少到多排序。去掉它，就是朴素深搜。',
      degree: '按当前的棋盘，数一数从某一格能跳到几个空格。',
      isFree: '判断某一格是否在棋盘内且没走过。先检查行号和列号，再读数组。',
      board: '每格一个数：它在路径中的序号，从 1 数起；空格是 0。',
      'DR, DC': '八种走法的行增量和列增量。有了这张表，一个循环就能代替八段几乎相同的代码。',
      stack: '由几个数组组成。路径上每格一个栈帧，记着它的位置、走法和已经试过几种。',
    },
  },
);
