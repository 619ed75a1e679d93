import { dictionary } from '../../../base/index.ts';

export const puzzlesText = dictionary(
  {
    title: 'Queens and Sudoku',
    description: 'Plain DFS against fewest candidates first, on 1 to 40 queens or on your own Sudoku.',
    puzzle: 'Puzzle',
    queens: 'Queens, 1 to 40',
    lesson: 'The lesson',
  },
  {
    title: '皇后与数独',
    description: '朴素深搜对比候选最少优先：可以放 1 到 40 个皇后，也可以解你自己的数独。',
    puzzle: '问题',
    queens: '皇后数（1 到 40）',
    lesson: '相关课程',
  },
);
