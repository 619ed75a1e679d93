#include <stdio.h>

#define MAX 12

int DR[9] = {0,-2,-1, 1, 2, 2, 1,-1,-2};
int DC[9] = {0, 1, 2, 2, 1,-1,-2,-2,-1};

int rows = 3, cols = 4;
int board[MAX + 1][MAX + 1];

int isFree(int row, int col) {
  if (row < 1 || row > rows) return 0;
  if (col < 1 || col > cols) return 0;
  return board[row][col] == 0;
}

int visit(int row, int col, int number) {
  int k, r, c, found;
  board[row][col] = number;
  if (number == rows * cols)
    return 1;
  for (k = 1; k <= 8; k++) {
    r = row + DR[k]; c = col + DC[k];
    if (!isFree(r, c)) continue;
    found = visit(r, c, number + 1);
    if (found)
      return 1;
  }
  board[row][col] = 0;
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
  if (visit(1, 4, 1))
    printBoard();
  else
    printf("No solution\n");
  return 0;
}
