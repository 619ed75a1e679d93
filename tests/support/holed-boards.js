// The same boards with holes on every run, for the tests and the benchmark.

import { seededHash } from '../../src/lib/engine/search/random.ts';

/** Up to a fifth of the squares go at random. Most boards then lose enough to balance the colours, or counting would settle them. */
export const randomHoledBoards = (count, longest) =>
  Array.from({ length: count }, (_, board) => {
    let draws = 0;
    const below = (bound) => seededHash(board, draws++, longest) % bound;
    const take = (squares) => squares.splice(below(squares.length), 1)[0];
    const [rows, cols] = [3 + below(longest - 2), 3 + below(longest - 2)];
    const squares = Array.from({ length: rows * cols }, (_, i) => [Math.floor(i / cols) + 1, (i % cols) + 1]);
    const start = take(squares);
    const closed = below(4) === 0;
    const holes = Array.from({ length: 1 + below(Math.ceil(squares.length / 5)) }, () => take(squares));

    const [own, other] = [0, 1].map((colour) =>
      squares.filter(([r, c]) => (r + c + start[0] + start[1]) % 2 === colour),
    );
    if (below(8) > 0) {
      while (other.length > own.length + 1) holes.push(take(other));
      while (own.length > Math.max(0, other.length - Number(closed))) holes.push(take(own));
    }
    return { rows, cols, holes: holes.sort((a, b) => a[0] - b[0] || a[1] - b[1]), start, closed };
  });
