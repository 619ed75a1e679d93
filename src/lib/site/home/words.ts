import { dictionary } from '../../base/index.ts';

export const homeText = dictionary(
  {
    headline: 'Visit every square once.',
    lead: 'Two programs look for a chess knight’s way over the whole board. They differ only in which move they try first.',
    description: (plain: string, sorted: string) =>
      `One search backtracks ${plain} times. Sort its moves, and it backtracks ${sorted} times. Watch why, then write it yourself.`,
    begin: 'Start the course',
    motto: { left: 'moves in a fixed order', right: 'hardest square first' },
    unit: (count: number): string => (count === 1 ? 'backtrack' : 'backtracks'),
    forecastUnit: 'backtracks, estimated',
    red: { name: 'Red', meaning: ' is a backtrack: a move taken back when stuck.' },
    phase: {
      filling: 'Both knights set off from the same square.',
      slow: 'Plain DFS has run into a dead end.',
      fast: 'Now faster, and faster…',
    },
    searching: 'Searching…',
    result: (plain: string, sorted: string) => `Both found a way: ${plain} backtracks against ${sorted}.`,
    stopped: (start: string, backtracks: string) =>
      `From ${start}, we stopped plain DFS after ${backtracks} backtracks. The red number estimates the whole search.`,
    invitation: 'Choose any square to move the knight there.',
    play: 'Play',
    pause: 'Pause',
    replay: 'Watch again',
    skip: 'Skip to the result',
    stepThrough: 'Step through it yourself',
    doors: {
      learn: [
        'Learn it',
        'From the first jump to a working program of your own, with the report to go with it.',
      ],
      check: ['Check your program', 'Run it here, watch it search, and be led to its bug.'],
      teach: ['Teach it', 'A lecture for the projector, worksheets and a lab.'],
      compare: ['Compare', 'Two searches on any board, step by step.'],
      experiments: ['Experiments', 'How the cost grows, in charts to export.'],
      solve: ['Solve', 'A tour of any board, or why it has none.'],
      tours: ['Tours', 'Count them all, and see the famous ones.'],
    },
    further: {
      queens: { before: 'Try the same search on ', link: 'queens' },
      sudoku: { before: ' and ', link: 'Sudoku' },
      rule: { before: ', or give the knight ', link: 'a rule of your own' },
      end: '.',
    },
  },
  {
    headline: '让马踏遍棋盘，每格只踏一次',
    lead: '两个程序解同一道马踏棋盘问题，区别只有一点：先试哪一种走法。',
    description: (plain, sorted) =>
      `搜索过程不变，只给走法排个序，回溯就从 ${plain} 次降到 ${sorted} 次。先看懂为什么，再自己写出来。`,
    begin: '开始学习',
    motto: { left: '按固定顺序试探', right: '先走最难走到的格子' },
    unit: () => '次回溯',
    forecastUnit: '次回溯（估计值）',
    red: { name: '红色', meaning: '表示回溯：走不通，就退回一步。' },
    phase: {
      filling: '两匹马从同一格出发。',
      slow: '朴素深搜走进了死路，只好往回退。',
      fast: '正在加速播放……',
    },
    searching: '正在搜索……',
    result: (plain, sorted) => `都走通了：一个回溯 ${plain} 次，一个回溯 ${sorted} 次。`,
    stopped: (start, backtracks) =>
      `从 ${start} 出发，朴素深搜回溯了 ${backtracks} 次还没走通，先停下了。红字是算到底的估计值。`,
    invitation: '点任意一格，让马从那里出发。',
    play: '播放',
    pause: '暂停',
    replay: '再看一遍',
    skip: '直接看结果',
    stepThrough: '自己一步步看',
    doors: {
      learn: ['跟着课程学', '从马怎么跳讲起，直到写出自己的程序，完成课程设计报告。'],
      check: ['检查你的程序', '直接运行，看它怎样搜索，找出错在哪里。'],
      teach: ['用于教学', '课堂演示、练习卷和上机实验。'],
      compare: ['对比', '任选棋盘，逐步对比两种搜索。'],
      experiments: ['实验', '看运算次数怎样增长，图表可导出。'],
      solve: ['求解', '任意棋盘：给出巡游，或说明为何无解。'],
      tours: ['巡游', '数一数共有多少条，欣赏历史名作。'],
    },
    further: {
      queens: { before: '同样的搜索还能解', link: '八皇后' },
      sudoku: { before: '和', link: '数独' },
      rule: { before: '。你也可以给马', link: '自定一条规则' },
      end: '。',
    },
  },
);
