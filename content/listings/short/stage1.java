// Knight's tour.
// Input: ROWS COLS, then ROW COL.

import java.util.Scanner;

class Knight {
  static final int MAX = 20;

  // Move k changes the row by DR[k] and the column by DC[k].
  static int[] DR = {0,-2,-1, 1, 2, 2, 1,-1,-2};
  static int[] DC = {0, 1, 2, 2, 1,-1,-2,-2,-1};

  static Scanner in = new Scanner(System.in);
  static int rows, cols, startRow, startCol;
  // Counted from 1; a free square holds 0.
  static int[][] board = new int[MAX + 1][MAX + 1];
  static int traced;

  // Is this square on the board, and free?
  static boolean isFree(int row, int col) {
    if (row < 1 || row > rows) return false; // @rows
    if (col < 1 || col > cols) return false; // @cols
    return board[row][col] == 0; // @free
  }

  // The first move that lands on a free square, or 0 if none does.
  static int firstMove(int row, int col) {
    for (int k = 1; k <= 8; k++) {
      int r = row + DR[k]; // @row
      int c = col + DC[k]; // @col
      if (isFree(r, c)) return k; // @found
    }
    return 0; // @none
  }

  // Takes the first move again and again, until there is none.
  static void walk(int row, int col) {
    for (int n = 1; n <= rows * cols; n++) {
      trace(n, row, col);
      board[row][col] = n;
      int k = firstMove(row, col);
      if (k == 0) return;
      row += DR[k];
      col += DC[k];
    }
  }

  static void printBoard() {
    for (int r = 1; r <= rows; r++) {
      for (int c = 1; c <= cols; c++)
        System.out.printf("%4d", board[r][c]);
      System.out.println();
    }
  }

  // Prints a placement, so that the page can follow your search.
  // Take it out when you hand the program in.
  static void trace(int n, int row, int col) {
    if (++traced <= 5000)
      System.out.println("@ " + n + " " + row + " " + col);
    if (traced == 5000) System.out.println("@ cut");
  }

  // Reads the size and the start, and says whether they make sense.
  static boolean readInput() {
    rows = in.nextInt();
    cols = in.nextInt();
    startRow = in.nextInt();
    startCol = in.nextInt();
    return rows <= MAX && cols <= MAX
        && startRow >= 1 && startRow <= rows
        && startCol >= 1 && startCol <= cols;
  }

  public static void main(String[] args) {
    if (!readInput()) {
      System.out.println("bad input");
      return;
    }
    walk(startRow, startCol);
    printBoard();
  }
}
