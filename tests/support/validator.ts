// Shares no code with the engine, so that a fault there cannot hide here.

const isJump = (a, b) => Math.abs((a[0] - b[0]) * (a[1] - b[1])) === 2;

/** What is wrong with `board` as a tour of this size and start, or null if nothing is. */
export function tourFault(board, { rows, cols, start, closed = false, holes = [] }) {
  if (board.length !== rows || board.some((row) => row.length !== cols)) return 'wrong size';
  const squares = new Array(rows * cols - holes.length);
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++) {
      const number = board[r][c];
      if (number === -1 && holes.some((hole) => String(hole) === String([r + 1, c + 1]))) continue;
      if (!Number.isInteger(number) || number < 1 || number > squares.length) return `bad number ${number}`;
      if (squares[number - 1]) return `${number} twice`;
      squares[number - 1] = [r + 1, c + 1];
    }
  }
  if (start && String(squares[0]) !== String(start)) return `starts at ${squares[0]}`;
  for (let i = 1; i < squares.length; i++) {
    if (!isJump(squares[i - 1], squares[i])) return `no jump from ${i} to ${i + 1}`;
  }
  return closed && !isJump(squares[0], squares.at(-1)) ? 'not closed' : null;
}
