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
  if (row < 1 || row > rows) return 0;
  if (col < 1 || col > cols) return 0;
  return board[row][col] == 0;
}

long placements;

/* Puts the knight on a square and tries to finish the tour from there. */
int visit(int row, int col, int number) {
  int k, r, c;
  board[row][col] = number; /* @mark */
  placements++; /* @count */
  if (number == rows * cols) return 1; /* @goal */
  for (k = 1; k <= 8; k++) {
    r = row + DR[k];
    c = col + DC[k];
    if (!isFree(r, c)) continue; /* @skip */
    if (visit(r, c, number + 1)) return 1; /* @call */
  }
  board[row][col] = 0; /* backtrack */ /* @clear */
  return 0;
}

/* Looks for a tour that starts on this square. */
int search(int row, int col) {
  return visit(row, col, 1);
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
  if (search(startRow, startCol))
    printBoard();
  else
    printf("No solution\n");
  printf("placements: %ld\n", placements);
  return 0;
}
