// The bug clinic's program with no fault, in each language. faulty-listing.ts finds their lines by the same patterns.

import type { ReaderLanguage } from '../../base/index.ts';

const c = `int board[ROWS * COLS], count;

int at(int r, int c) {
  return (r - 1) * COLS + c - 1;
}

int isFree(int r, int c) {
  if (r < 1 || r > ROWS) return 0;
  if (c < 1 || c > COLS) return 0;
  return board[at(r, c)] == 0;
}

int visit(int row, int col, int n) {
  int k, r, c;
  count++;
  board[at(row, col)] = n;
  if (n == ROWS * COLS) return 1;
  for (k = 1; k <= 8; k++) {
    r = row + DR[k];
    c = col + DC[k];
    if (!isFree(r, c)) continue;
    if (visit(r, c, n + 1)) {
      return 1;
    }
  }
  board[at(row, col)] = 0;
  return 0;
}

void run(int row, int col) {
  int found, *tour;
  count = 0;
  found = visit(row, col, 1);
  tour = copyOf(board);
  clear(board);
  if (found) show(tour);
  else puts("no tour");
  printf("count = %d\\n", count);
}`;

const java = `int[] board = new int[ROWS * COLS];
int count;

int at(int r, int c) {
  return (r - 1) * COLS + c - 1;
}

boolean isFree(int r, int c) {
  if (r < 1 || r > ROWS) return false;
  if (c < 1 || c > COLS) return false;
  return board[at(r, c)] == 0;
}

boolean visit(int row, int col, int n) {
  count++;
  board[at(row, col)] = n;
  if (n == ROWS * COLS) return true;
  for (int k = 1; k <= 8; k++) {
    int r = row + DR[k];
    int c = col + DC[k];
    if (!isFree(r, c)) continue;
    if (visit(r, c, n + 1)) {
      return true;
    }
  }
  board[at(row, col)] = 0;
  return false;
}

void run(int row, int col) {
  count = 0;
  boolean found = visit(row, col, 1);
  int[] tour = board.clone();
  clear(board);
  if (found) show(tour);
  else System.out.println("no tour");
  System.out.println("count = " + count);
}`;

const py = `board = [0] * (ROWS * COLS)
count = 0

def at(r, c):
    return (r - 1) * COLS + c - 1

def is_free(r, c):
    if r < 1 or r > ROWS: return False
    if c < 1 or c > COLS: return False
    return board[at(r, c)] == 0

def visit(row, col, n):
    global count
    count += 1
    board[at(row, col)] = n
    if n == ROWS * COLS: return True
    for k in range(1, 9):
        r = row + DR[k]
        c = col + DC[k]
        if not is_free(r, c): continue
        if visit(r, c, n + 1):
            return True
    board[at(row, col)] = 0
    return False

def run(row, col):
    global count
    count = 0
    found = visit(row, col, 1)
    tour = board.copy()
    clear(board)
    if found: show(tour)
    else: print("no tour")
    print("count =", count)`;

export const SOUND_PROGRAMS: Record<ReaderLanguage, string> = { c, java, py };
