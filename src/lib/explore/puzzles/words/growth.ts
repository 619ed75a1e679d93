import { dictionary, grouped } from '../../../base/index.ts';
import type { QueensCost } from '../growth.ts';

export const queensGrowthText = dictionary(
  {
    title: 'Placements to the first solution',
    queens: 'Queens',
    placements: 'Placements',
    loses: 'Plain DFS wins',
    reading: (losses: readonly QueensCost[]) => {
      const sizes = losses.map(
        ({ n, plain, fewest }, i) =>
          `at ${n} queens (${grouped(fewest)}${i ? '' : ' placements'} against ${grouped(plain)})`,
      );
      return `On this chart, fewest candidates first loses only ${new Intl.ListFormat('en-GB').format(sizes)}.`;
    },
  },
  {
    title: '找到第一个解所需的落子次数',
    queens: '皇后数',
    placements: '落子次数',
    loses: '朴素深搜胜出',
    reading: (losses) => {
      const sizes = losses.map(
        ({ n, plain, fewest }, i) =>
          `${n} 皇后（${i ? '' : '落子 '}${grouped(fewest)} 次对 ${grouped(plain)} 次）`,
      );
      return `图中，候选最少优先只在 ${sizes.join('和 ')}时输给朴素深搜。`;
    },
  },
);
