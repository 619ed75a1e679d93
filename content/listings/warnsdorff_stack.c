/* Knight's tour by Warnsdorff's rule without recursion: each frame of the */
/* stack keeps its own sorted list of moves. */

/*   cc -O2 -o warnsdorff_stack warnsdorff_stack.c */
/*   ./warnsdorff_stack 8 8 1 1 43218765 */

/* Arguments: ROWS COLS ROW COL [ORDER]. With none: 5 5 1 1 12345678. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX 100

/* Move k, from 1 to 8, changes the row by DR[k] and the column by DC[k]. */
const int DR[9] = {0, -2, -1, 1, 2, 2, 1, -1, -2};
const int DC[9] = {0, 1, 2, 2, 1, -1, -2, -2, -1};

int rows, cols;
int order[8]; /* the moves, in the sequence tried */
/* Counted from 1; a free square holds 0. */
int board[MAX + 1][MAX + 1];
/* On Windows a long stops at 2 billion, and a double counts much further. */
double placements, backtracks, checks;

/* A square of the path, its sorted moves, and how many have been tried. */
typedef struct {
  int row, col, tried;
  int moves[8], count;
} Frame;

Frame stack[MAX * MAX];
int depth; /* the number of frames on the stack */

void push(int row, int col);
void pop(void);
int sortMoves(int row, int col, int moves[8]);
int degree(int row, int col);
int isFree(int row, int col);

/* Looks for a tour that starts on this square. */
int search(int row, int col) {
  push(row, col);
  while (depth > 0) {
    Frame *top = &stack[depth - 1];
    if (depth == rows * cols) return 1; /* @tour */

    if (top->tried == top->count) {
      pop();
    } else {
      int k = top->moves[top->tried++];
      push(top->row + DR[k], top->col + DC[k]);
    }
  }
  return 0;
}

/* Puts the knight on a square, as a recursive call would. */
void push(int row, int col) {
  Frame *top = &stack[depth++];
  top->row = row;
  top->col = col;
  top->tried = 0;
  board[row][col] = depth; /* @place */
  placements++;
  if (depth == rows * cols) return;
  top->count = sortMoves(row, col, top->moves); /* @sort */
}

/* Takes the last move back, as a return from that call would. */
void pop(void) {
  Frame top = stack[--depth];
  board[top.row][top.col] = 0; /* @undo */
  backtracks++;
}

/* Lists the possible moves by ascending s, and returns how many there are. */
int sortMoves(int row, int col, int moves[8]) {
  int s[9]; /* s[k] is the number of onward moves after move k */
  int i, j, k, r, c, count = 0;
  for (i = 0; i < 8; i++) {
    k = order[i];
    r = row + DR[k];
    c = col + DC[k];
    if (!isFree(r, c)) continue;
    s[k] = degree(r, c);

    /* Insertion sort: k passes only greater values, so ties stay in order. */
    j = count++;
    while (j > 0 && s[moves[j - 1]] > s[k]) {
      moves[j] = moves[j - 1];
      j--;
    }
    moves[j] = k;
  }
  return count;
}

/* The number of free squares that are one move from this one. */
int degree(int row, int col) {
  int k, count = 0;
  for (k = 1; k <= 8; k++) {
    if (isFree(row + DR[k], col + DC[k])) count++;
  }
  return count;
}

int isFree(int row, int col) {
  checks++;
  if (row < 1 || row > rows || col < 1 || col > cols) return 0;
  return board[row][col] == 0;
}

void report(int found) {
  char last[12];
  int row, col, width = sprintf(last, "%d", rows * cols);
  if (found) {
    for (row = 1; row <= rows; row++) {
      for (col = 1; col <= cols; col++) {
        printf("%*d%c", width, board[row][col], col < cols ? ' ' : '\n');
      }
    }
  } else {
    printf("no tour\n"); /* @none */
  }
  printf("placements: %.0f\n", placements);
  printf("backtracks: %.0f\n", backtracks);
  printf("checks: %.0f\n", checks);
}

int readNumber(const char *name, const char *text, int max) {
  int digits = strspn(text, "0123456789") == strlen(text);
  long value = digits ? strtol(text, NULL, 10) : 0;
  if (value < 1 || value > max) {
    fprintf(stderr, "%s must be from 1 to %d, not '%s'\n", name, max, text);
    exit(2);
  }
  return (int)value;
}

void readOrder(const char *text) {
  int i;
  for (i = 0; i < 8; i++) {
    if (strlen(text) != 8 || strchr(text, '1' + i) == NULL) {
      fprintf(stderr, "ORDER must use 1 to 8 once each, not '%s'\n", text);
      exit(2);
    }
    order[i] = text[i] - '0';
  }
}

int main(int argc, char *argv[]) {
  const char *words[] = {"5", "5", "1", "1", "12345678"};
  int i, row, col, found;
  if (argc != 1 && argc != 5 && argc != 6) {
    fprintf(stderr, "expected ROWS COLS ROW COL [ORDER]\n");
    exit(2);
  }
  for (i = 1; i < argc; i++) words[i - 1] = argv[i];
  rows = readNumber("ROWS", words[0], MAX);
  cols = readNumber("COLS", words[1], MAX);
  row = readNumber("ROW", words[2], rows);
  col = readNumber("COL", words[3], cols);
  readOrder(words[4]);

  found = search(row, col);
  report(found);
  return found ? 0 : 1;
}
