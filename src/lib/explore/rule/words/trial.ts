import { counted, dictionary, grouped } from '../../../base/index.ts';

export const trialText = dictionary(
  {
    working: 'Trying every start',
    needsRule: 'Finish or mend the score, and it will be tried.',
    summary: (yours: number, theirs: number, starts: number) =>
      `Your rule needs no backtrack from ${yours} of the ${starts} starts. Fewest exits first needs none from ${theirs}.`,
    gap: ' ',
    board: 'Board',
    smooth: 'No backtrack',
    worst: 'Most backtracks',
    atLeast: (count: number) => `at least ${grouped(count)}`,
    openRun: (count: string, start: string, board: string) =>
      `${count}, from ${start} on ${board}: open this run`,
    stopped: (yours: number, theirs: number) =>
      `The limit stopped ${counted(yours, 'run')} of your rule and ${theirs} of fewest exits first, so the true worst may be another start.`,
    method: (limit: number) =>
      `Every start that has a tour is tried. A run stops at ${grouped(limit)} placements. Choose a worst case to open that run.`,
    terms: (order: string, seed: number | null) =>
      `Equal scores always go by the move order ${order} here, with no pruning${seed === null ? '' : `, and the seed is ${seed}`}.`,
  },
  {
    working: '正在逐个起点测试',
    needsRule: '把评分式写完或改对，就会开始测试。',
    summary: (yours, theirs, starts) =>
      `在 ${starts} 个起点中，你的规则有 ${yours} 个不用回溯，“出口少的先走”有 ${theirs} 个。`,
    gap: '',
    board: '棋盘',
    smooth: '不用回溯',
    worst: '最多回溯',
    atLeast: (count) => `至少 ${grouped(count)}`,
    openRun: (count, start, board) => `${count}，${board} 棋盘，起点 ${start}：打开这次搜索`,
    stopped: (yours, theirs) =>
      `你的规则有 ${yours} 次搜索、“出口少的先走”有 ${theirs} 次搜索因达到上限而停止，所以真正最差的也可能是别的起点。`,
    method: (limit) =>
      `每个有解的起点都测一次，落子达到 ${grouped(limit)} 次即停止。点“最多回溯”里的数字，可以打开那次搜索。`,
    terms: (order, seed) =>
      `这里分数相同时一律按走法顺序 ${order}，不剪枝${seed === null ? '' : `，随机种子为 ${seed}`}。`,
  },
);
