// Depth-first search with pruning.
// Input: ROWS COLS, then ROW COL.

import java.util.Scanner;

class Prune {
  static final int MAX = 20;

  // Move k changes the row by DR[k] and the column by DC[k].
  static int[] DR = {0,-2,-1, 1, 2, 2, 1,-1,-2};
  static int[] DC = {0, 1, 2, 2, 1,-1,-2,-2,-1};

  static int rows, cols;
  // Counted from 1; a free square holds 0.
  static int[][] board = new int[MAX + 1][MAX + 1];
  static boolean[][] seen;
  static long placements, backtracks, checks;

  // Is this square on the board, and free?
  static boolean isFree(int row, int col) {
    if (row < 1 || row > rows) return false;
    if (col < 1 || col > cols) return false;
    return board[row][col] == 0;
  }

  static void printBoard() {
    for (int r = 1; r <= rows; r++) {
      for (int c = 1; c <= cols; c++)
        System.out.printf("%4d", board[r][c]);
      System.out.println();
    }
  }

  // The number of free squares that are one move from this one.
  static int degree(int row, int col) {
    int count = 0;
    for (int k = 1; k <= 8; k++)
      if (isFree(row + DR[k], col + DC[k]))
        count++;
    return count;
  }

  // Marks each free square that can be reached from this one, and counts them.
  static int reach(int row, int col) {
    int count = 0;
    for (int k = 1; k <= 8; k++) {
      int r = row + DR[k];
      int c = col + DC[k];
      if (isFree(r, c) && !seen[r][c]) {
        seen[r][c] = true;
        count += 1 + reach(r, c);
      }
    }
    return count;
  }

  // Counts the free squares with just one neighbour left.
  // The knight is on (row,col).
  static int countEnds(int row, int col) {
    int ends = 0;
    for (int r = 1; r <= rows; r++)
      for (int c = 1; c <= cols; c++) {
        if (!isFree(r, c)) continue;
        int ways = degree(r, c);
        // A knight's move is 1 by 2, or 2 by 1.
        if (Math.abs((r - row) * (c - col)) == 2)
          ways++;
        if (ways == 1) ends++;
      }
    return ends;
  }

  // Can we prove that this path will never be a tour?
  static boolean hopeless(int row, int col) {
    int left = rows * cols - board[row][col];
    seen = new boolean[rows + 1][cols + 1];
    if (reach(row, col) < left) return true;
    return countEnds(row, col) >= 2;
  }

  // Puts the knight on a square and tries to finish the tour from there.
  static boolean visit(int row, int col, int number) {
    board[row][col] = number;
    placements++;
    if (number == rows * cols) return true;
    if (!hopeless(row, col))
      for (int k = 1; k <= 8; k++) {
        int r = row + DR[k];
        int c = col + DC[k];
        checks++;
        if (!isFree(r, c)) continue;
        if (visit(r, c, number + 1))
          return true;
      }
    board[row][col] = 0; // backtrack
    backtracks++;
    return false;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    rows = in.nextInt();
    cols = in.nextInt();
    int row = in.nextInt(), col = in.nextInt();
    if (rows > MAX || cols > MAX || !isFree(row, col)) {
      System.out.println("bad input");
      return;
    }
    if (visit(row, col, 1)) printBoard();
    else System.out.println("no tour");
    System.out.println("placements: " + placements);
    System.out.println("backtracks: " + backtracks);
    System.out.println("checks: " + checks);
  }
}
