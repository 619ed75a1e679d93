import fc from 'fast-check';

const FULL = Array.from({ length: 81 }, (_, i) => ((3 * Math.floor(i / 9) + Math.floor(i / 27) + i) % 9) + 1);

/** Part of a solved grid with its digits renamed. A stray digit may spoil it, openly or not. */
const anyGrid = fc
  .record({
    names: fc.shuffledSubarray([1, 2, 3, 4, 5, 6, 7, 8, 9], { minLength: 9 }),
    cells: fc.shuffledSubarray([...FULL.keys()], { minLength: 81 }),
    givens: fc.constantFrom(0, 17, 25, 30, 35, 45, 60, 80, 81),
    stray: fc.option(fc.tuple(fc.nat(80), fc.integer({ min: 1, max: 9 })), { freq: 2 }),
  })
  .map(({ names, cells, givens, stray }) =>
    FULL.map((digit, cell) => {
      if (cell === stray?.[0]) return stray[1];
      return cells.indexOf(cell) < givens ? names[digit - 1] : 0;
    }).join(''),
  );

export const anyPuzzleSearch = fc.record({
  puzzle: fc.oneof(
    fc.integer({ min: 1, max: 40 }).map((n) => ({ name: 'queens', n })),
    anyGrid.map((grid) => ({ name: 'sudoku', grid })),
  ),
  rule: fc.constantFrom('plain', 'fewest'),
  limit: fc.constantFrom(1, 30, 120, 120),
});
