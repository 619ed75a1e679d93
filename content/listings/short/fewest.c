/* N queens, fewest candidates first. */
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

/* The empty row with the fewest candidates, or 0 if no row is empty. */
int chooseSlot(void) {
  int r, c, count;
  int best = 0, fewest = n + 1;
  for (r = 1; r <= n; r++) {
    if (queen[r] != 0) continue;
    count = 0;
    for (c = 1; c <= n; c++)
      if (isSafe(r, c)) count++;
    /* On a tie, the first stays. */
    if (count < fewest) {
      fewest = count;
      best = r;
    }
  }
  return best;
}

/* Fills every empty slot. Returns 1 if it can. */
int solve(void) {
  int value, slot = chooseSlot();
  if (slot == 0) return 1;
  for (value = 1; value <= n; value++) {
    if (!isSafe(slot, value)) continue;
    /* choose */
    queen[slot] = value;
    placements++;
    /* explore */
    if (solve()) return 1;
    /* undo */
    queen[slot] = 0;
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
  if (solve()) printQueens();
  else printf("no solution\n");
  printf("placements: %ld\n", placements);
  printf("backtracks: %ld\n", backtracks);
  return 0;
}
