/* The backtracking pattern: a knight's tour. */
/* Input: ROWS COLS, then ROW COL. */

#include <stdio.h>

#define MAX 20

/* Move k changes the row by DR[k] and the column by DC[k]. */
int DR[9] = {0,-2,-1, 1, 2, 2, 1,-1,-2};
int DC[9] = {0, 1, 2, 2, 1,-1,-2,-2,-1};

int rows, cols;
/* Counted from 1; a free square holds 0. */
int board[MAX + 1][MAX + 1];
/* The knight is on (row,col). */
int row, col;
long placements, backtracks;

/* Is this square on the board, and free? */
int isFree(int r, int c) {
  if (r < 1 || r > rows) return 0;
  if (c < 1 || c > cols) return 0;
  return board[r][c] == 0;
}

int canJump(int k) {
  return isFree(row + DR[k], col + DC[k]);
}

/* Fills this slot and all after it. Returns 1 if it can. */
int solve(int slot) {
  int value;
  if (slot > rows * cols) return 1; /* @goal */
  for (value = 1; value <= 8; value++) { /* @candidates */
    if (!canJump(value)) continue; /* @candidates */
    /* choose */
    row += DR[value]; col += DC[value]; /* @change */
    board[row][col] = slot; /* @change */
    placements++;
    /* explore */
    if (solve(slot + 1)) return 1;
    /* undo */
    board[row][col] = 0; /* @undo */
    row -= DR[value]; col -= DC[value]; /* @undo */
    backtracks++;
  }
  return 0;
}

void printBoard(void) {
  int r, c;
  for (r = 1; r <= rows; r++) {
    for (c = 1; c <= cols; c++)
      printf("%4d", board[r][c]);
    printf("\n");
  }
}

int main(void) {
  if (scanf("%d%d", &rows, &cols) != 2
      || scanf("%d%d", &row, &col) != 2
      || rows > MAX || cols > MAX
      || !isFree(row, col)) {
    printf("bad input\n");
    return 1;
  }
  /* The start fills slot 1, and counts like any other placement. */
  board[row][col] = 1;
  placements++;
  if (solve(2)) printBoard();
  else {
    backtracks++;
    printf("no solution\n");
  }
  printf("placements: %ld\n", placements);
  printf("backtracks: %ld\n", backtracks);
  return 0;
}
