// Each rule's placements against the number of queens, with a ring where the heuristic loses.

import type { SlotRule } from '$lib/engine/index.ts';
import { grouped, type Language } from '$lib/base/index.ts';
import { puzzleLaneText } from '$lib/race/index.ts';
import { logAxis } from '../../chart/ui/axes.ts';
import type { Plot, Series } from '../../chart/ui/plot.ts';
import { reportText } from '../../experiments/words/reports.ts';
import { heuristicLoses, type QueensCost } from '../growth.ts';
import { queensGrowthText } from '../words/growth.ts';

export function queensChart(costs: readonly QueensCost[], language: Language): Plot {
  const text = queensGrowthText[language];
  const sizes = costs.map(({ n }) => n);
  const logs = costs.flatMap(({ plain, fewest }) => [plain, fewest].map(Math.log10));
  const y = logAxis(reportText[language].logAxis(text.placements), logs, language);
  const lineOf = (rule: SlotRule, colour: Series['colour']): Series => ({
    name: puzzleLaneText[language].rule[rule],
    colour,
    style: 'line',
    points: costs.map((cost) => ({
      x: cost.n,
      y: y.place(cost[rule]),
      ...(cost === costs.at(-1) && { label: grouped(cost[rule]) }),
    })),
  });
  const losses: Series = {
    name: text.loses,
    colour: 'ink',
    style: 'rings',
    points: costs.filter(heuristicLoses).map(({ n, fewest }) => ({ x: n, y: y.place(fewest) })),
  };
  return {
    kind: 'plot',
    x: {
      title: text.queens,
      min: Math.min(...sizes) - 0.5,
      max: Math.max(...sizes) + 0.5,
      ticks: sizes.filter((n) => n % 5 === 0).map((at) => ({ at, label: String(at) })),
    },
    y,
    series: [lineOf('plain', 'blue'), lineOf('fewest', 'teal'), losses],
  };
}
