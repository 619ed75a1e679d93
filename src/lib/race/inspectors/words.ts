import { closeUp, counted, dictionary, grouped } from '../../base/index.ts';

export const inspectorText = dictionary(
  {
    empty: 'Nothing here yet. Take a step.',
    code: {
      form: 'Form',
      recursive: 'Recursion',
      explicit: 'Explicit stack',
      arguments: 'Arguments for this run:',
      noScore: 'This program takes the fewest exits first. For your rule, s[k] would be your score.',
      noHoles:
        'It is for a whole rectangle. With holes, mark each as taken first, and stop that many squares sooner.',
      differs: 'This lane has rules that the program leaves out, so its counts may differ.',
    },
    stack: {
      moves: (sorted: boolean): string => (sorted ? 'Moves by s[] (small: move number)' : 'Moves in order'),
      select: (depth: number, square: string) => `Frame ${depth}, on ${square}`,
      hint: 'The top of the stack comes first. Select a frame to see its position.',
      goThere: (step: number) => `Go to step ${grouped(step)}`,
      nearerTop: 'Nearer the top',
      nearerStart: 'Nearer the start',
    },
    tree: {
      path: 'the path',
      dead: 'dead branch, with its placements: click to go there',
      untried: 'not yet tried',
      toured: 'branch that held earlier tours',
      explored: (size: number, tours: number) =>
        tours
          ? `The whole tree is explored: ${counted(tours, 'tour')} in ${counted(size, 'placement')}.`
          : `The whole tree is explored: one dead branch of ${counted(size, 'placement')}.`,
      branch: (square: string, size: number, tours: number) =>
        tours
          ? `Branch at ${square}: ${counted(tours, 'tour')} in ${counted(size, 'placement')}`
          : `Dead branch at ${square}: ${counted(size, 'placement')}`,
      folded: (moves: number, size: number, tours: number) =>
        counted(moves, 'more square') +
        (tours ? `, ${counted(tours, 'tour')} in ${grouped(size)}` : size ? `, ${grouped(size)} wasted` : ''),
    },
    heat: {
      none: 'No backtracks so far.',
      summary: (backtracks: number, squares: number) =>
        `${counted(backtracks, 'backtrack')} so far, on ${counted(squares, 'square')}.`,
    },
    fatal: {
      complete: 'This path fills the board.',
      since: 'placements since then, all in vain',
      inAll: (about: string, interval: string) =>
        `It takes ${about} placements before this move is undone (${interval}).`,
      skip: 'Skip to where this is undone',
      undone: (number: number, wasted: number) =>
        `Square ${number} has just been undone, after ${counted(wasted, 'more placement')} in vain.`,
    },
  },
  {
    empty: '还没有内容，先走一步吧。',
    code: {
      form: '写法',
      recursive: '递归',
      explicit: '显式栈',
      arguments: '本次运行的参数：',
      noScore: '这是“出口少的先走”的程序。换成你的规则，s[k] 就是你的评分式。',
      noHoles: '它只适用于完整的矩形棋盘。挖去格子时，要先把这些格子标成已走过，要走的格数也相应减少。',
      differs: '这一侧的搜索用到了这段代码里没有的规则，计数可能不同。',
    },
    stack: {
      moves: (sorted) => (sorted ? '按 s[] 排序（小字是走法编号）' : '依次试探的走法'),
      select: (depth, square) => `第 ${depth} 层栈帧，位于 ${square}`,
      hint: '栈顶在最上面。选中一层，可以看到当时的局面。',
      goThere: (step) => `回到第 ${grouped(step)} 步`,
      nearerTop: '往栈顶',
      nearerStart: '往栈底',
    },
    tree: {
      path: '当前路径',
      dead: '失败分支及其落子次数，点击可跳转',
      untried: '还没试',
      toured: '已找到过巡游的分支',
      explored: (size, tours) =>
        tours
          ? `整棵树都搜完了：共落子 ${grouped(size)} 次，找到 ${grouped(tours)} 条巡游。`
          : `整棵树都搜完了：其中没有巡游，共落子 ${grouped(size)} 次。`,
      branch: (square, size, tours) =>
        tours
          ? `${square} 处的分支：落子 ${grouped(size)} 次，找到 ${grouped(tours)} 条巡游`
          : `${square} 处的失败分支：落子 ${grouped(size)} 次`,
      folded: (moves, size, tours) =>
        `另有 ${grouped(moves)} 格` +
        (tours
          ? `，落子 ${grouped(size)} 次，${grouped(tours)} 条巡游`
          : size
            ? `，白费 ${grouped(size)} 次`
            : ''),
    },
    heat: {
      none: '到目前为止还没有回溯。',
      summary: (backtracks, squares) =>
        `到目前为止，共在 ${grouped(squares)} 个格子上回溯了 ${grouped(backtracks)} 次。`,
    },
    fatal: {
      complete: '这条路径已走满棋盘。',
      since: '次后续落子全都白费了',
      inAll: (about, interval) => closeUp(`要落子${about} 次，才会撤销这次落子（${interval}）。`),
      skip: '跳到这次落子被撤销时',
      undone: (number, wasted) => `第 ${number} 格刚被撤销，在它之后的 ${grouped(wasted)} 次落子全都白费了。`,
    },
  },
);

export const listingLabels = dictionary(
  {
    whole: 'The whole program',
    onlyIn: (language: string) => `This program is in ${language} only.`,
    garbled: 'The file is UTF-8. If its Chinese looks garbled in your editor, copy and paste it instead.',
  },
  {
    whole: '完整程序',
    onlyIn: (language) => `这个程序只有 ${language} 语言版。`,
    garbled: '文件是 UTF-8 编码。如果在 Dev-C++ 等编辑器里打开是乱码，请改用“复制”再粘贴。',
  },
);
