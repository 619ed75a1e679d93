// The lab handout. Its task is the one that `knights-tour grade` marks.

import { dictionary } from '../../base/index.ts';

export const labText = dictionary(
  {
    title: 'Lab handout',
    description:
      'A programming task with its rubric, on one sheet. The command knights-tour grade marks parts A and B.',
    print: 'Print the handout',
    heading: 'Lab: the knight’s tour',
    blanks: ['Name', 'Student number'],
    task: 'A knight moves two squares one way and one square across. Write a program that moves it onto every square of a board exactly once, or finds that this cannot be done.',
    formats: [
      'Input: the board’s rows and columns (1 to 20), and then the start’s row and column, counted from 1.',
      'Output: the board, with each square’s move number, from 1. If there is no tour, print “No solution”.',
    ],
    input: 'Input',
    output: 'Output',
    none: 'No solution',
    stepsTitle: 'What to do',
    steps: [
      'A. Backtracking. From each square, try the eight moves in the order shown. When none is left, take the last move back. Count the placements, and print the count last. On 5×5 from (1,1), that line is “placements: 41”.',
      'B. Fewest exits first (Warnsdorff’s rule). For each move, count the free squares that its target could jump to. Try the moves with the lowest count first, and equal ones in the order shown. Keep the backtracking.',
      'C. Report. Tabulate the placements of A and B from (1,1), on 5×5 to 8×8. Explain the difference, and why B is no help on 5×5 from (1,2). Give the time and space that each needs.',
    ],
    check:
      'Check as you go: on the site’s Check page, choose “Test your program on ten cases”, with your student number as the seed. For B, also choose “Fewest exits first” and the order 12345678. If a case fails, that page helps you to find the bug.',
    help: 'Every test case is one that a correct program finishes quickly. To build the program in stages, choose “I have this assignment” on the site.',
    rubricTitle: 'Rubric',
    columns: ['Criterion', 'Full marks', 'Points', 'Mark'],
    rubric: [
      ['A: tours', 'A correct tour in each test case that has one', 25],
      ['A: no tour', '“No solution” in each other case, with no crash or hang', 15],
      ['B: fewest exits', 'That rule’s own tour in each case, on boards up to 20×20', 25],
      ['Report', 'Right counts, and an explanation that says why they differ', 20],
      ['Code', 'Clear names, one job for each function, and no repeated code', 15],
    ] as readonly (readonly [string, string, number])[],
    total: 'Total',
    marking:
      'To mark a program, with the student’s number as the seed (in a copy of this project, after npm ci, put npx in front):',
  },
  {
    title: '实验讲义',
    description: '一页纸的编程任务，附评分标准。A、B 两部分可以用 knights-tour grade 命令评分。',
    print: '打印讲义',
    heading: '实验：马踏棋盘',
    blanks: ['姓名', '学号'],
    task: '马走“日”字：沿一个方向走两格，再沿垂直方向走一格。请编写程序，让马不重复地走遍棋盘上的每一格（称为一条巡游），或者判定无解。',
    formats: [
      '输入：棋盘的行数和列数（1 到 20），然后是起点的行和列，都从 1 数起。',
      '输出：整个棋盘，每格写上它是路径的第几格，从 1 数起。不存在巡游时，输出“无解”。',
    ],
    input: '输入',
    output: '输出',
    none: '无解',
    stepsTitle: '实验内容',
    steps: [
      'A. 回溯。在每一格按图中的顺序试探八种走法；都走不通，就回溯到上一格。统计落子次数，在最后一行输出；在 5×5 棋盘上从 (1,1) 出发，应输出“落子次数：41”。',
      'B. 出口少的先走（Warnsdorff 规则）。对每种走法，数一数从它的落点还能跳到几个空格，这就是出口数。先试出口数最少的，并列时按图中的顺序。保留回溯。',
      'C. 实验报告。列表给出 A、B 从 (1,1) 出发，在 5×5 到 8×8 棋盘上的落子次数。解释二者为何不同，以及在 5×5 上从 (1,2) 出发时 B 为何没有帮助。分析各自的时间和空间复杂度。',
    ],
    check:
      '自测方法：在本站的“检查”页选择“用十个用例测试你的程序”，种子填你的学号；B 部分再选“出口少的先走”，顺序填 12345678。有用例未通过时，该页会帮你找出错误。',
    help: '只要程序正确，每个测试用例都能很快算完。想分阶段写，可在本站首页选择“我要完成这道作业”。',
    rubricTitle: '评分标准',
    columns: ['项目', '满分要求', '分值', '得分'],
    rubric: [
      ['A：有解', '每个有解的用例都输出正确的巡游', 25],
      ['A：无解', '其余用例都输出“无解”，不崩溃，不卡死', 15],
      ['B：出口少的先走', '每个用例都输出按该规则得到的巡游，棋盘最大 20×20', 25],
      ['报告', '计数正确，并解释清楚差别的原因', 20],
      ['代码', '命名清楚，每个函数只做一件事，没有重复的代码', 15],
    ],
    total: '合计',
    marking: '评分时以学号为种子运行（在本项目的目录里先执行 npm ci，再在命令前加上 npx）：',
  },
);
