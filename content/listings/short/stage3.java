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
    if (row < 1 || row > rows) return false;
    if (col < 1 || col > cols) return false;
    return board[row][col] == 0;
  }

  static long placements;

  // The number of free squares that are one move from this one.
  static int degree(int row, int col) {
    int count = 0;
    for (int k = 1; k <= 8; k++) // @each
      if (isFree(row + DR[k], col + DC[k])) // @test
        count++; // @add
    return count; // @total
  }

  // Lists the possible moves by ascending s, and returns how many there are.
  static int sortMoves(int row, int col, int[] m) {
    int[] s = new int[9];
    int count = 0;
    for (int k = 1; k <= 8; k++) {
      int r = row + DR[k];
      int c = col + DC[k];
      if (!isFree(r, c)) continue; // @taken
      s[k] = degree(r, c); // @exits
      // Insertion sort: k passes only greater values, so ties stay in order.
      int j = count; // @end
      while (j > 0 && s[m[j - 1]] > s[k]) {
        m[j] = m[j - 1]; // @shift
        j--; // @back
      }
      m[j] = k; // @insert
      count++;
    }
    return count;
  }

  // Puts the knight on a square and tries to finish the tour from there.
  static boolean visit(int row, int col, int number) {
    trace(number, row, col);
    int[] moves = new int[8];
    board[row][col] = number; // @mark
    placements++; // @count
    if (number == rows * cols) return true; // @goal
    int count = sortMoves(row, col, moves); // @sort
    for (int i = 0; i < count; i++) {
      int r = row + DR[moves[i]];
      int c = col + DC[moves[i]];
      if (visit(r, c, number + 1)) return true; // @call
    }
    board[row][col] = 0; // backtrack // @clear
    return false;
  }

  // Looks for a tour that starts on this square.
  static boolean search(int row, int col) {
    return visit(row, col, 1);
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
    if (search(startRow, startCol))
      printBoard();
    else
      System.out.println("No solution");
    System.out.println("placements: " + placements);
  }
}
