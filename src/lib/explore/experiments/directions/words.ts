import { dictionary, grouped } from '../../../base/index.ts';
import { list } from '../words/reports.ts';

export const directionsText = dictionary(
  {
    name: 'Directions',
    question: 'Does a tour use the eight moves equally?',
    title: 'How often a tour uses each move',
    move: 'Move (row change, column change)',
    number: 'Move',
    share: 'Share of the tour’s moves',
    even: 'Even share, 12.5%',
    ifEven: 'if even',
    uses: (uses: number, moves: number) => `${grouped(uses)} of ${grouped(moves)}`,
    reading: (ranges: [string, string, string][]) =>
      `An even share would be 12.5%; the eight moves get ${list(ranges.map(([name, least, most]) => `from ${least} to ${most} of ${name}’s tour`))}.`,
    none: 'No search found a tour with moves to count.',
    missing: (name: string, outcome: string) => `${name} has no tour to show (${outcome}).`,
  },
  {
    name: '走法占比',
    question: '一条巡游里，八种走法用得一样多吗？',
    title: '一条巡游中各走法的占比',
    move: '走法（行增量，列增量）',
    number: '走法',
    share: '在巡游中的占比',
    even: '均分：12.5%',
    ifEven: '均分',
    uses: (uses, moves) => `共跳 ${grouped(moves)} 次，占 ${grouped(uses)} 次`,
    reading: (ranges) =>
      `如果均分，每种走法应占 12.5%；实际占比为：${ranges.map(([name, least, most]) => `${name}\u00a0${least}～${most}`).join('，')}。`,
    none: '各种搜索都没有找到可供统计的巡游。',
    missing: (name, outcome) => `${name}：没有可显示的巡游（${outcome}）。`,
  },
);
