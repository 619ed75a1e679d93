/* The backtracking pattern: Sudoku. */
/* Input: 81 digits, row by row, with 0 or a dot for an empty cell. */

#include <stdio.h>

/* Cells 0 to 80, row by row; an empty cell holds 0. */
int grid[81];
/* The cells that begin empty are cell[1] to cell[empties]. */
int cell[82], empties;
long placements, backtracks;

/* Is this digit in no other cell of the row, column or box of cell at? */
int fits(int at, int digit) {
  int row = at / 9, col = at % 9;
  int i, r, c;
  for (i = 0; i < 81; i++) {
    if (i == at || grid[i] != digit)
      continue;
    r = i / 9;
    c = i % 9;
    if (r == row || c == col) return 0;
    if (r / 3 == row / 3 && c / 3 == col / 3)
      return 0;
  }
  return 1;
}

/* Fills this slot and all after it. Returns 1 if it can. */
int solve(int slot) {
  int value;
  if (slot > empties) return 1; /* @goal */
  for (value = 1; value <= 9; value++) { /* @candidates */
    if (!fits(cell[slot], value)) continue; /* @candidates */
    /* choose */
    grid[cell[slot]] = value; /* @change */
    placements++;
    /* explore */
    if (solve(slot + 1)) return 1;
    /* undo */
    grid[cell[slot]] = 0; /* @undo */
    backtracks++;
  }
  return 0;
}

/* Skips spaces and box borders. Returns 0 if the input ends too soon. */
int readGrid(void) {
  int i = 0, key;
  while (i < 81) {
    key = getchar();
    if (key == EOF) return 0;
    if (key == '.') key = '0';
    if (key < '0' || key > '9') continue;
    if (key == '0') cell[++empties] = i;
    grid[i++] = key - '0';
  }
  return 1;
}

int givensFit(void) {
  int i;
  for (i = 0; i < 81; i++)
    if (grid[i] != 0 && !fits(i, grid[i]))
      return 0;
  return 1;
}

void printGrid(void) {
  int i;
  for (i = 0; i < 81; i++) {
    printf("%2d", grid[i]);
    if (i % 9 == 8) printf("\n");
  }
}

int main(void) {
  if (!readGrid()) {
    printf("bad input\n");
    return 1;
  }
  if (givensFit() && solve(1)) printGrid();
  else printf("no solution\n");
  printf("placements: %ld\n", placements);
  printf("backtracks: %ld\n", backtracks);
  return 0;
}
