// One search in four languages, with a fault to order, and what each fault does to a case.

const [DR, DC] = [
  [-2, -1, 1, 2, 2, 1, -1, -2],
  [1, 2, 2, 1, -1, -2, -2, -1],
];

/** `no-undo` and `gives-up` spoil the search. The next four go wrong only where there is no tour. */
export const FAULTS = ['none', 'no-undo', 'gives-up', 'hangs', 'crashes', 'floods', 'mumbles', 'typo'];

const turned = (moves, turn) => [...moves.slice(turn), ...moves.slice(0, turn)];

function cParts({ fault, turn, greeting, side }, isCpp) {
  const say = (text) => (isCpp ? `cout << "${text}" << endl;` : `printf("${text}\\n");`);
  const none = {
    hangs: 'while (rows > 0) cols++;',
    crashes: '{ int *p = 0; *p = 1; }',
    floods: `for (;;) ${say('still looking for a tour, and printing as it goes')}`,
    mumbles: say('stack empty'),
  };
  const header = `#define MAX 20\nextern int rows, cols, board[MAX][MAX];\nint visit(int r, int c, int step);\n`;
  const search = `int rows, cols, board[MAX][MAX];
static int dr[8] = {${turned(DR, turn)}};
static int dc[8] = {${turned(DC, turn)}};
static int isFree(int r, int c) { return r >= 0 && r < rows && c >= 0 && c < cols && board[r][c] == 0; }
/* 数一数出口 */
static int exits(int r, int c) {
  int k, n = 0;
  for (k = 0; k < 8; k++) n += isFree(r + dr[k], c + dc[k]);
  return n;
}
int visit(int r, int c, int step) {
  int k, fewest;
  board[r][c] = step;
  if (step == rows * cols) return 1;
  for (fewest = 0; fewest < 8; fewest++)
    for (k = 0; k < 8; k++)
      if (isFree(r + dr[k], c + dc[k]) && exits(r + dr[k], c + dc[k]) == fewest) {
        ${fault === 'gives-up' ? 'return visit(r + dr[k], c + dc[k], step + 1);' : 'if (visit(r + dr[k], c + dc[k], step + 1)) return 1;'}
      }
  ${fault === 'no-undo' ? '' : 'board[r][c] = 0;'}
  return 0${fault === 'typo' ? '' : ';'}
}
`;
  const includes = isCpp
    ? '#include <iostream>\nusing namespace std;\n'
    : '#include <stdio.h>\n#include <conio.h>\n';
  const read = (a, b) => (isCpp ? `cin >> ${a} >> ${b};` : `scanf("%d %d", &${a}, &${b});`);
  const main = `int main() {
  int r, c;
  ${say(greeting)}
  ${side ? `rows = cols = ${side};` : read('rows', 'cols')}
  ${read('r', 'c')}
  if (!visit(r - 1, c - 1, 1)) ${none[fault] ?? say('无解')}
  else for (r = 0; r < rows; r++) {
    for (c = 0; c < cols; c++) ${isCpp ? 'cout << board[r][c] << " ";' : 'printf("%3d", board[r][c]);'}
    ${say('')}
  }
  ${isCpp ? '' : 'getch();'}
  return 0;
}
`;
  return { includes, header, search, main };
}

function cFiles(choices, isCpp) {
  const { includes, header, search, main } = cParts(choices, isCpp);
  const ending = isCpp ? 'cpp' : 'c';
  if (!choices.isSplit) return { [`main.${ending}`]: includes + header + search + main };
  const own = '#include "knight.h"\n';
  return {
    [`main.${ending}`]: includes + own + main,
    'knight.h': header,
    [`knight.${ending}`]: own + search,
  };
}

function pythonFiles({ fault, turn, greeting, side, isSplit }) {
  const none = {
    hangs: 'while True: pass',
    crashes: 'print(board[99])',
    floods: 'while True: print("still looking" * 99)',
    mumbles: 'print("stack empty")',
  };
  const search = `MOVES = list(zip([${turned(DR, turn)}], [${turned(DC, turn)}]))

def free(board, r, c):  # 空着的邻格
    return [(r + a, c + b) for a, b in MOVES if 0 <= r + a < len(board) and 0 <= c + b < len(board[0]) and not board[r + a][c + b]]

def visit(board, r, c, step)${fault === 'typo' ? '' : ':'}
    board[r][c] = step
    if step == len(board) * len(board[0]):
        return True
    for a, b in sorted(free(board, r, c), key=lambda to: len(free(board, *to))):
        ${fault === 'gives-up' ? 'return visit(board, a, b, step + 1)' : 'if visit(board, a, b, step + 1): return True'}
    ${fault === 'no-undo' ? '' : 'board[r][c] = 0'}
    return False
`;
  const main = `
print("${greeting}")
rows, cols = ${side ? `${side}, ${side}` : 'map(int, input().split())'}
r, c = map(int, input().split())
board = [[0] * cols for _ in range(rows)]
if visit(board, r - 1, c - 1, 1):
    for row in board:
        print(*row)
else:
    ${none[fault] ?? 'print("无解")'}
`;
  return isSplit && fault !== 'typo'
    ? { 'main.py': `from knight import visit\n${main}`, 'knight.py': search }
    : { 'main.py': search + main };
}

function javaFiles({ fault, turn, greeting, side, isSplit }) {
  const none = {
    hangs: 'while (rows > 0) cols++;',
    crashes: 'System.out.println(Knight.board[99]);',
    floods: 'while (true) System.out.println("still looking for a tour, and printing as it goes");',
    mumbles: 'System.out.println("stack empty");',
  };
  const search = `class Knight {
  static int[][] board;
  static int[] dr = {${turned(DR, turn)}}, dc = {${turned(DC, turn)}};
  static boolean isFree(int r, int c) { return r >= 0 && r < board.length && c >= 0 && c < board[0].length && board[r][c] == 0; }
  // 数一数出口
  static int exits(int r, int c) {
    int n = 0;
    for (int k = 0; k < 8; k++) if (isFree(r + dr[k], c + dc[k])) n++;
    return n;
  }
  static boolean visit(int r, int c, int step) {
    board[r][c] = step;
    if (step == board.length * board[0].length) return true;
    for (int fewest = 0; fewest < 8; fewest++)
      for (int k = 0; k < 8; k++)
        if (isFree(r + dr[k], c + dc[k]) && exits(r + dr[k], c + dc[k]) == fewest) {
          ${fault === 'gives-up' ? 'return visit(r + dr[k], c + dc[k], step + 1);' : 'if (visit(r + dr[k], c + dc[k], step + 1)) return true;'}
        }
    ${fault === 'no-undo' ? '' : 'board[r][c] = 0;'}
    return false${fault === 'typo' ? '' : ';'}
  }
}
`;
  const main = `public class Main {
  public static void main(String[] arguments) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    System.out.println("${greeting}");
    int rows = ${side ?? 'in.nextInt()'}, cols = ${side ?? 'in.nextInt()'};
    Knight.board = new int[rows][cols];
    if (!Knight.visit(in.nextInt() - 1, in.nextInt() - 1, 1)) ${none[fault] ?? 'System.out.println("无解");'}
    else for (int[] row : Knight.board) System.out.println(java.util.Arrays.toString(row));
  }
}
`;
  const inPackage = 'package cn.lab.knight;\n';
  return isSplit
    ? { 'Main.java': inPackage + main, 'Knight.java': `${inPackage}public ${search}` }
    : { 'Main.java': main + search };
}

/** By name. `turn` is where in the circle its moves begin, and `side` is that of a built-in board. */
export const filesOf = (language, choices) =>
  ({ C: cFiles, 'C++': (given) => cFiles(given, true), Python: pythonFiles, Java: javaFiles })[language]({
    ...{ fault: 'none', turn: 0, greeting: 'Knight', ...choices },
  });

/** The same search once more, to say which cases it solves. */
function findsTour({ rows, cols, start }, fault, turn) {
  const taken = new Set();
  const free = (r, c) =>
    turned(DR, turn)
      .map((down, k) => [r + down, c + turned(DC, turn)[k]])
      .filter(([a, b]) => a >= 1 && a <= rows && b >= 1 && b <= cols && !taken.has(`${a} ${b}`));
  function visit(r, c, step) {
    taken.add(`${r} ${c}`);
    if (step === rows * cols) return true;
    const next = free(r, c).sort((p, q) => free(...p).length - free(...q).length);
    // Both faults lose the tour at the first dead end.
    if (fault === 'no-undo' || fault === 'gives-up') return next.length > 0 && visit(...next[0], step + 1);
    return next.some((square) => visit(...square, step + 1)) || !taken.delete(`${r} ${c}`);
  }
  return visit(...start, 1);
}

const WITH_NO_TOUR = { hangs: 'timeout', floods: 'timeout', crashes: 'crash', mumbles: 'unclear' };
const solved = new Map();

/** The status that this program must get on a case. */
export function statusFor(trial, { fault, turn }) {
  const key = `${trial.rows} ${trial.cols} ${trial.start}`;
  if (!solved.has(key)) solved.set(key, findsTour(trial, 'none', 0));
  if (!solved.get(key)) return WITH_NO_TOUR[fault] ?? 'pass';
  return fault === 'none' || findsTour(trial, fault, turn) ? 'pass' : 'wrong';
}
