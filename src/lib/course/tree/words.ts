import { counted, dictionary } from '../../base/index.ts';

export const wholeTreeText = dictionary(
  {
    picture: (nodes: number, tours: number) =>
      `The search tree, with ${counted(nodes, 'node')} and ${counted(tours, 'tour')}`,
    ordering: { label: 'Order of the branches', off: 'By move number', on: 'Fewest exits first' },
    pruning: { label: 'Pruning', off: 'No pruning', on: 'With pruning' },

    waiting: 'The search has not begun. Each way down from the top is a path.',
    placed: (square: string, number: number) => `Down to ${square}, which is square ${number} of the path.`,
    deadEnd: (square: string) => `${square} is a dead end: nothing hangs below it.`,
    unreachable: (square: string, stranded: string[]) =>
      `Pruned at ${square}: the knight can no longer reach ${stranded.length > 1 ? 'the amber squares' : stranded[0]}.`,
    'two-ends': (square: string, ends: string[]) =>
      `Pruned at ${square}: ${ends.join(' and ')} would both have to come last.`,
    lifted: (square: string) => `No tour lies below ${square}, so the search goes back up.`,
    tour: 'A tour. The search stops here.',
    exhausted: 'Every branch has failed, so there is no tour from this start.',
  },
  {
    picture: (nodes, tours) => `搜索树，共 ${nodes} 个结点，含 ${tours} 条巡游`,
    ordering: { label: '分支的顺序', off: '按走法编号', on: '出口少的先走' },
    pruning: { label: '剪枝', off: '不剪枝', on: '剪枝' },

    waiting: '搜索还没有开始。从顶端往下的每一条线，都是一条路径。',
    placed: (square, number) => `向下走到 ${square}，这是路径的第 ${number} 格。`,
    deadEnd: (square) => `${square} 是死路，它下面没有结点。`,
    unreachable: (square, stranded) =>
      `在 ${square} 剪枝：马再也到不了${stranded.length > 1 ? '琥珀色的格子' : ` ${stranded[0]}`}。`,
    'two-ends': (square, ends) => `在 ${square} 剪枝：${ends.join(' 和 ')} 都只能作终点。`,
    lifted: (square) => `${square} 下面没有巡游，向上回溯。`,
    tour: '找到巡游，搜索到此结束。',
    exhausted: '所有分支都失败了，从这个起点出发无解。',
  },
);
