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

/* The number of free squares that are one move from this one. */
int degree(int row, int col) {
  int k, count = 0;
  for (k = 1; k <= 8; k++)
    if (isFree(row + DR[k], col + DC[k]))
      count++;
  return count;
}

/* Lists the possible moves by ascending s, and returns how many there are. */
int sortMoves(int row, int col, int m[]) {
  int s[9], k, j, r, c, count = 0;
  for (k = 1; k <= 8; k++) {
    r = row + DR[k];
    c = col + DC[k];
    if (!isFree(r, c)) continue;
    s[k] = degree(r, c);
    /* Insertion sort: k passes only greater values, so ties stay in order. */
    j = count;
    while (j > 0 && s[m[j - 1]] > s[k]) {
      m[j] = m[j - 1];
      j--;
    }
    m[j] = k;
    count++;
  }
  return count;
}

/* The stack. Frame d is for square d of the path, and frame depth is on top. */
int depth;
int pathRow[MAX * MAX + 1];
int pathCol[MAX * MAX + 1];
int moves[MAX * MAX + 1][8];
int moveCount[MAX * MAX + 1];
int tried[MAX * MAX + 1];

/* Puts the knight on a square, as a recursive call would. */
void push(int row, int col) {
  depth++;
  board[row][col] = depth;
  placements++;
  pathRow[depth] = row;
  pathCol[depth] = col;
  moveCount[depth] =
      sortMoves(row, col, moves[depth]);
  tried[depth] = 0;
}

/* Takes the last move back, as a return from that call would. */
void pop(void) {
  board[pathRow[depth]][pathCol[depth]] = 0;
  depth--;
}

/* Looks for a tour that starts on this square. */
int search(int row, int col) {
  int k;
  push(row, col);
  while (depth > 0) {
    if (depth == rows * cols) return 1;
    if (tried[depth] == moveCount[depth]) {
      pop();
    } else {
      k = moves[depth][tried[depth]];
      tried[depth]++;
      push(pathRow[depth] + DR[k],
           pathCol[depth] + DC[k]);
    }
  }
  return 0;
}

/* Is there a tour of an m by n board from (r,c)? */
/* The rules are those of lesson 6. */
int hasTour(int m, int n, int r, int c) {
  int t;
  if (m > n) { /* Make m the short side. */
    t = m; m = n; n = t;
    t = r; r = c; c = t;
  }
  if (m <= 2) return n == 1;
  if (m * n % 2 == 1 && (r + c) % 2 == 1)
    return 0;
  if (m == 4 && r > 1 && r < 4) return 0;
  if (n == 4 && c > 1 && c < 4) return 0;
  if (m == 4) return n > 4;
  if (m > 4) return 1;
  if (n == 7) return r != 2 || c != 4;
  if (n == 8)
    return r != 2 || (c != 3 && c != 6);
  return n == 4 || n > 8;
}

/* Waits for Enter, and says whether it came. */
int waitEnter(void) {
  int key = getchar();
  while (key != '\n' && key != EOF)
    key = getchar();
  return key != EOF;
}

/* Draws the board with the horse on square now of the tour. */
void draw(int now) {
  int r, c;
  for (r = 1; r <= rows; r++) {
    for (c = 1; c <= cols; c++) {
      if (board[r][c] == now)
        printf(" H"); /* @horse */
      else if (board[r][c] < now)
        printf(" *"); /* @visited */
      else
        printf(" +"); /* @ahead */
    }
    printf("\n"); /* @newline */
  }
}

/* Draws the tour, one move for each Enter. */
void showTour(void) {
  int now;
  now = 1; /* @first */
  while (now <= rows * cols && waitEnter()) {
    draw(now); /* @draw */
    now++; /* @onward */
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
  if (!hasTour(rows, cols,
               startRow, startCol)) {
    printf("No solution\n");
    printf("placements: 0\n");
    return 0;
  }
  printf("A tour exists\n");
  search(startRow, startCol);
  printBoard();
  /* This takes the Enter that scanf left unread. */
  waitEnter();
  printf("Press Enter for each move\n");
  showTour();
  printf("placements: %ld\n", placements);
  return 0;
}
