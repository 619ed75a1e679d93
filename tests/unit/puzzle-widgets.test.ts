// The queens' chart as the site prerenders it, so its data comes from the build's cache.

import { render } from 'svelte/server';
import costs from 'virtual:queens-growth';
import { expect, test } from 'vitest';
import QueensGrowth from '../../src/lib/explore/widgets/QueensGrowth.svelte';
import InEnglish from '../support/InEnglish.svelte';
import { textbookPuzzle } from '../support/textbook-puzzles.ts';

const textOf = (html) => html.replace(/<[^>]*>/g, ' ');

test('the costs of 4 to 30 queens are the known ones, and an independent recursion’s', () => {
  expect(costs.map(({ n }) => n)).toEqual(Array.from({ length: 27 }, (_, i) => i + 4));
  expect(costs).toEqual(
    expect.arrayContaining([
      { n: 4, plain: 8, fewest: 8 },
      { n: 8, plain: 113, fewest: 75 },
      { n: 16, plain: 10_052, fewest: 44 },
      { n: 20, plain: 199_635, fewest: 145 },
      { n: 30, plain: 56_429_619, fewest: 147 },
    ]),
  );
  for (const { n, plain, fewest } of costs) {
    const placementsBy = (rule) => textbookPuzzle({ puzzle: { name: 'queens', n }, rule }).placements;
    expect(fewest).toBe(placementsBy('fewest'));
    if (plain < 3000) expect(plain).toBe(placementsBy('plain'));
  }
});

test('the chart rings the losses, and tells a screen reader of them and of every number', () => {
  const html = render(InEnglish, { props: { widget: QueensGrowth, props: {} } }).body;
  expect(html).toContain('only at 11 queens (60 placements against 52) and at 13 queens (203 against 111).');
  const rows = html.split('<tbody')[1].match(/<tr[^]*?<\/tr>/g);
  const numbers = rows.map((row) => textOf(row).replaceAll(',', '').match(/\d+/g).map(Number));
  expect(numbers).toEqual(costs.map(({ n, plain, fewest }) => [n, plain, fewest]));
  expect(html.split('data-series="Plain DFS wins"')[1].match(/<circle/g)).toHaveLength(2);
});
