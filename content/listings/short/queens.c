/* The backtracking pattern: N queens. */
/* Input: N, from 1 to 40. */

#include <stdio.h>
#include <stdlib.h>

#define MAX 40

int n;
/* The column of each row's queen, from 1; an empty row holds 0. */
int queen[MAX + 1];
long placements, backtracks;

/* Is this square out of every queen's column and diagonals? */
int isSafe(int row, int col) {
  int r;
  for (r = 1; r <= n; r++) {
    if (queen[r] == 0) continue;
    if (queen[r] == col) return 0;
    if (abs(queen[r] - col) == abs(r - row))
      return 0;
  }
  return 1;
}

/* Fills this slot and all after it. Returns 1 if it can. */
int solve(int slot) {
  int value;
  if (slot > n) return 1; /* @goal */
  for (value = 1; value <= n; value++) { /* @candidates */
    if (!isSafe(slot, value)) continue; /* @candidates */
    /* choose */
    queen[slot] = value; /* @change */
    placements++;
    /* explore */
    if (solve(slot + 1)) return 1;
    /* undo */
    queen[slot] = 0; /* @undo */
    backtracks++;
  }
  return 0;
}

void printQueens(void) {
  int r;
  printf("columns:");
  for (r = 1; r <= n; r++)
    printf(" %d", queen[r]);
  printf("\n");
}

int main(void) {
  if (scanf("%d", &n) != 1
      || n < 1 || n > MAX) {
    printf("bad input\n");
    return 1;
  }
  if (solve(1)) printQueens();
  else printf("no solution\n");
  printf("placements: %ld\n", placements);
  printf("backtracks: %ld\n", backtracks);
  return 0;
}
