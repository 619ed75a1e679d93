/* Knight's tour. */
/* Input: ROWS COLS, then ROW COL. */

#include <stdio.h>

#define MAX 20

/* Move k changes the row by DR[k] and the column by DC[k]. */
int DR[9] = {0,-2,-1, 1, 2, 2, 1,-1,-2};
int DC[9] = {0, 1, 2, 2, 1,-1,-2,-2,-1};

int rows, cols, startRow, startCol;
/* Counted from 1; a free square holds 0. */
int board[MAX + 1][MAX + 1];

/* Is this square on the board, and free? */
int isFree(int row, int col) {
  if (row < 1 || row > rows) return 0; /* @rows */
  if (col < 1 || col > cols) return 0; /* @cols */
  return board[row][col] == 0; /* @free */
}

/* The first move that lands on a free square, or 0 if none does. */
int firstMove(int row, int col) {
  int k, r, c;
  for (k = 1; k <= 8; k++) {
    r = row + DR[k]; /* @row */
    c = col + DC[k]; /* @col */
    if (isFree(r, c)) return k; /* @found */
  }
  return 0; /* @none */
}

/* Takes the first move again and again, until there is none. */
void walk(int row, int col) {
  int n, k;
  for (n = 1; n <= rows * cols; n++) {
    board[row][col] = n;
    k = firstMove(row, col);
    if (k == 0) return;
    row += DR[k];
    col += DC[k];
  }
}

void printBoard(void) {
  int r, c;
  for (r = 1; r <= rows; r++) {
    for (c = 1; c <= cols; c++)
      printf("%4d", board[r][c]);
    printf("\n");
  }
}

/* Reads the size and the start, and says whether they make sense. */
int readInput(void) {
  return scanf("%d%d%d%d", &rows, &cols,
               &startRow, &startCol) == 4
      && rows <= MAX && cols <= MAX
      && startRow >= 1 && startRow <= rows
      && startCol >= 1 && startCol <= cols;
}

int main(void) {
  if (!readInput()) {
    printf("bad input\n");
    return 1;
  }
  walk(startRow, startCol);
  printBoard();
  return 0;
}
