import { dictionary } from '../../../base/index.ts';
import type { Kind } from '../kinds.ts';

export const formText = dictionary(
  {
    reads: 'The program reads',
    kinds: {
      start: 'A start, on one board',
      nothing: 'Nothing: one board, one start',
      size: 'Rows, columns and a start',
      side: 'A square board’s side, and a start',
      holes: 'Rows, columns, a start and holes',
    } satisfies Record<Kind, string>,
    board: 'Board',
    counting: 'Counted from',
    due: 'Due date',
    points: 'Points',
    more: 'More: the input’s exact form, and other cases',
    pattern: 'The input',
    seed: 'Seed of the cases',
    patternNote:
      'ROWS and COLS stand for the board, ROW and COL for the start, COUNT and HOLES (or MAP) for the holes, and \\n for a new line. Anything else is given as it stands.',
  },
  {
    reads: '程序读入',
    kinds: {
      start: '起点（棋盘固定）',
      nothing: '不读入（棋盘和起点都固定）',
      size: '行数、列数和起点',
      side: '正方形棋盘的边长和起点',
      holes: '行数、列数、起点和挖去的格子',
    },
    board: '棋盘',
    counting: '从几数起',
    due: '截止日期',
    points: '分值',
    more: '更多：输入的确切格式、换一组用例',
    pattern: '输入格式',
    seed: '用例的种子',
    patternNote:
      'ROWS 和 COLS 代表棋盘的行数和列数，ROW 和 COL 代表起点，COUNT 和 HOLES（或 MAP）代表挖去的格子，\\n 代表换行。其他字符照原样输入给程序。',
  },
);
