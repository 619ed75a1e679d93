// The searches of docs/searches.md as a plain recursion, written apart from the engine to check it.

import { inJavaScript } from './scores.ts';

const DR = [0, -2, -1, 1, 2, 2, 1, -1, -2];
const DC = [0, 1, 2, 2, 1, -1, -2, -2, -1];
const ALL = [1, 2, 3, 4, 5, 6, 7, 8];

/** Returns the outcome, the counters and the board, and calls `onStep` with the same after each step. */
export function textbook(settings, onStep = (state) => state) {
  const { rows, cols, start, strategy, order, tieBreak, prune, closed, limit, tour = 1 } = settings;
  const board = Array.from({ length: rows }, () => new Array(cols).fill(0));
  for (const [r, c] of settings.holes ?? []) board[r - 1][c - 1] = -1;
  const squares = board.flat().filter((number) => number === 0).length;
  const count = { placements: 0, backtracks: 0, checks: 0 };
  let tours = 0;
  const isFree = ([r, c]) => board[r]?.[c] === 0;
  const after = ([r, c], move) => [r + DR[move], c + DC[move]];
  const around = (square) => ALL.map((move) => after(square, move));
  const degree = (square) => around(square).filter(isFree).length;
  const emptyDegree = (square) => around(square).filter(([r, c]) => board[r]?.[c] >= 0).length;
  const adjacent = (a, b) => Math.abs((a[0] - b[0]) * (a[1] - b[1])) === 2;
  const state = () => ({ ...count, board: board.map((row) => [...row]) });
  const origin = [start[0] - 1, start[1] - 1];

  function hopeless(knight) {
    const free = board.flatMap((row, r) => row.map((_, c) => [r, c])).filter(isFree);
    const reached = new Map([[String(knight), knight]]);
    for (const square of reached.values()) {
      for (const next of around(square).filter(isFree)) reached.set(String(next), next);
    }
    const ends = free.filter((square) => degree(square) + Number(adjacent(square, knight)) === 1);
    return reached.size <= free.length || ends.length >= 2;
  }

  function tieKey([r, c]) {
    if (tieBreak === 'far') return -((r - (rows - 1) / 2) ** 2 + (c - (cols - 1) / 2) ** 2);
    return tieBreak === 'lookahead' ? lookahead([r, c]) : 0;
  }

  function lookahead([r, c]) {
    board[r][c] = Infinity;
    const sum = around([r, c]).reduce((total, next) => total + (isFree(next) ? degree(next) : 0), 0);
    board[r][c] = 0;
    return sum;
  }

  const score = strategy === 'custom' && inJavaScript(settings.score);
  const scoreOf = ([r, c], from, number) =>
    score({
      exits: degree([r, c]),
      emptyExits: emptyDegree([r, c]),
      lookahead: lookahead([r, c]),
      row: r + 1,
      col: c + 1,
      move: ALL.find((move) => String(after(from, move)) === String([r, c])),
      number,
      edge: Math.min(r, c, rows - 1 - r, cols - 1 - c),
      centre: Math.sqrt((r - (rows - 1) / 2) ** 2 + (c - (cols - 1) / 2) ** 2),
      home: Math.sqrt((r - origin[0]) ** 2 + (c - origin[1]) ** 2),
      rows,
      cols,
    });
  const countsDegrees = score ? /exits|lookahead/.test(settings.score) : strategy !== 'static';
  const compare = (a, b) => Number.isNaN(a) - Number.isNaN(b) || (a > b) - (a < b);

  function visit(square, depth) {
    board[square[0]][square[1]] = depth;
    count.placements++;
    const full = depth === squares;
    if (full && (!closed || adjacent(square, origin))) tours++;
    const stop = tours === tour ? 'tour' : count.placements === limit ? 'limit' : null;
    let targets =
      stop || full || (prune && hopeless(square)) ? null : [...order].map((move) => after(square, move));
    if (targets && strategy !== 'dfs') {
      const sign = strategy === 'reverse' ? -1 : 1;
      const s = score
        ? (target) => scoreOf(target, square, depth + 1)
        : strategy === 'static'
          ? emptyDegree
          : degree;
      targets = targets.filter(isFree).sort((a, b) => sign * compare(s(a), s(b)) || tieKey(a) - tieKey(b));
      count.checks += countsDegrees ? 8 + 8 * targets.length : 8;
    }
    onStep(state);
    if (stop) return stop;
    for (const target of targets ?? []) {
      if (strategy === 'dfs') count.checks++;
      const outcome = isFree(target) && visit(target, depth + 1);
      if (outcome) return outcome;
    }
    if (strategy === 'greedy') return 'stuck';
    board[square[0]][square[1]] = 0;
    count.backtracks++;
    onStep(state);
    return null;
  }

  return { outcome: visit(origin, 1) ?? 'exhausted', ...state() };
}
