/* Reads what "grade --with-holes" gives, and searches by Warnsdorff's rule. With an argument, it ignores the holes. */
#include <stdio.h>

static const int DR[8] = {-2, -1, 1, 2, 2, 1, -1, -2}, DC[8] = {1, 2, 2, 1, -1, -2, -2, -1};
static int rows, cols, squares, board[32][32];

static int is_free(int r, int c) { return r >= 1 && r <= rows && c >= 1 && c <= cols && board[r][c] == 0; }

static int visit(int r, int c, int number) {
  int exits[8], k, j, fewest;
  board[r][c] = number;
  if (number == squares) return 1;
  for (k = 0; k < 8; k++) {
    exits[k] = is_free(r + DR[k], c + DC[k]) ? 0 : -1;
    for (j = 0; j < 8 && exits[k] >= 0; j++) exits[k] += is_free(r + DR[k] + DR[j], c + DC[k] + DC[j]);
  }
  for (fewest = 0; fewest < 8; fewest++)
    for (k = 0; k < 8; k++)
      if (exits[k] == fewest && visit(r + DR[k], c + DC[k], number + 1)) return 1;
  board[r][c] = 0;
  return 0;
}

int main(int argc, char **argv) {
  int row, col, holes, r, c;
  (void)argv;
  if (scanf("%d %d %d %d %d", &rows, &cols, &row, &col, &holes) != 5) return 2;
  squares = rows * cols;
  for (; argc == 1 && holes > 0 && scanf("%d %d", &r, &c) == 2; holes--, squares--) board[r][c] = -1;
  if (!visit(row, col, 1)) return puts("No solution") < 0;
  for (r = 1; r <= rows; r++)
    for (c = 1; c <= cols; c++) printf("%4d%s", board[r][c], c == cols ? "\n" : "");
  return 0;
}
