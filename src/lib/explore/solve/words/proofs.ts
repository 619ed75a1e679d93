// The arguments beside the pictures. reasons.ts has each in one sentence.

import { counted, dictionary, grouped } from '../../../base/index.ts';

export const proofText = dictionary(
  {
    excerpt: (board: string, rows: string, columns: string) =>
      `The picture shows part of ${board}: rows ${rows} and columns ${columns}. The pattern goes on.`,
    colours: {
      picture: 'The board with its squares marked black and white by turns',
      alternate: 'Mark the squares black and white by turns. Every move lands on the other colour.',
      count: (white: string, black: string) => `There are ${white} white squares, but only ${black} black.`,
      open: (start: string) =>
        `${start} is black, so a tour from it goes black, white, black, white. The black squares run out with one white still to visit.`,
      closed:
        'A closed tour is a ring, in which each black square is followed by a white. That pairs them all off, but one white is left over.',
      pairs: (pairs: number) => counted(pairs, 'pair'),
      leftOver: '1 left over',
    },
    fourRows: {
      label: 'Stage of the proof',
      titles: ['Black and white', 'Outer and inner', 'Both at once'],
      outer: 'out',
      inner: 'in',
      colours: 'Every move lands on the other colour, so a tour takes black and white by turns.',
      lines: (inRows: boolean, start: string | null) =>
        `Half the squares are in the outer ${inRows ? 'rows' : 'columns'}, and no move joins two of them. ${start ? `A tour from ${start}, an inner square,` : 'A closed tour'} needs every inner square to keep them apart, so it takes inner and outer by turns.`,
      both: 'Every move swaps both black with white and inner with outer, so all the outer squares visited have one colour. The framed ones are never reached.',
    },
    narrow: {
      picture: 'The board with the squares that the knight can never reach struck out',
      oneSquare: [
        'A closed tour ends one move away from its start.',
        'On a single square the knight has no move, so the tour cannot close.',
      ],
      oneLine: [
        'Every move changes both the row and the column.',
        'This board is a single line, so the knight cannot leave its start.',
      ],
      twoLines: (reachable: string, all: string) => [
        'With only two lines, every move must go one square across and two along.',
        'So the knight is held to one zigzag, and never reaches the squares struck out.',
        `That is ${reachable} of the ${all} squares.`,
      ],
    },
    smallCase: {
      steps: (squares: number, start: string, closed: boolean) => [
        `Counting colours does not settle this one, but it has only ${squares} squares.`,
        `So try every path from ${start}, backtracking at each dead end.`,
        `If the search lifts its first knight again, nothing is left to try: no path ${closed ? 'is a closed tour' : 'visits every square'}.`,
      ],
      run: 'Try every path',
    },
  },
  {
    excerpt: (board, rows, columns) =>
      `图中只是 ${board} 棋盘的一部分：第 ${rows} 行、第 ${columns} 列，其余依此类推。`,
    colours: {
      picture: '格子黑白相间的棋盘',
      alternate: '把格子涂成黑白相间。马每跳一次，都会落到另一种颜色上。',
      count: (white, black) => `白格有 ${white} 个，黑格却只有 ${black} 个。`,
      open: (start) => `${start} 是黑格，从它出发只能按“黑、白、黑、白”走。黑格用完时，还剩一个白格没走到。`,
      closed: '闭合巡游是一个环，每个黑格后面都跟着一个白格，黑白恰好配对，可是白格多出了一个。',
      pairs: (pairs) => `${grouped(pairs)} 对`,
      leftOver: '多出 1 个',
    },
    fourRows: {
      label: '证明的步骤',
      titles: ['黑与白', '外与内', '合起来看'],
      outer: '外',
      inner: '内',
      colours: '马每跳一次都换一种颜色，所以巡游必定黑白交替。',
      lines: (inRows, start) =>
        `一半格子在外侧两${inRows ? '行' : '列'}，它们之间不能互跳。${start ? `从内侧的 ${start} 出发的巡游` : '闭合巡游'}要用上全部内侧格子才能把它们隔开，所以必定内外交替。`,
      both: '马每跳一次，黑白和内外同时改变，所以走到的外侧格子全是同一种颜色，框出的那些永远走不到。',
    },
    narrow: {
      picture: '棋盘上划掉了马永远到不了的格子',
      oneSquare: ['闭合巡游要求马能从终点跳回起点。', '只有一格时马无处可跳，巡游也就无法闭合。'],
      oneLine: ['马每跳一次，行和列都要改变。', '这个棋盘只有一格宽，马根本离不开起点。'],
      twoLines: (reachable, all) => [
        '棋盘只有两格宽，马每次只能沿短边走一格、沿长边走两格。',
        '所以马被困在一条折线上，划掉的格子永远到不了。',
        `全部 ${all} 格中，它只能到 ${reachable} 格。`,
      ],
    },
    smallCase: {
      steps: (squares, start, closed) => [
        `数黑白格解决不了这个问题，好在棋盘只有 ${squares} 格。`,
        `那就把从 ${start} 出发的路径全试一遍，走不通就回溯。`,
        `如果连起点上的马也被撤回，就再没有可试的了：没有一条路径${closed ? '是闭合巡游' : '能走遍全部格子'}。`,
      ],
      run: '试遍所有路径',
    },
  },
);
