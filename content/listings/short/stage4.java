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
    for (int k = 1; k <= 8; k++)
      if (isFree(row + DR[k], col + DC[k]))
        count++;
    return count;
  }

  // Lists the possible moves by ascending s, and returns how many there are.
  static int sortMoves(int row, int col, int[] m) {
    int[] s = new int[9];
    int count = 0;
    for (int k = 1; k <= 8; k++) {
      int r = row + DR[k];
      int c = col + DC[k];
      if (!isFree(r, c)) continue;
      s[k] = degree(r, c);
      // Insertion sort: k passes only greater values, so ties stay in order.
      int j = count;
      while (j > 0 && s[m[j - 1]] > s[k]) {
        m[j] = m[j - 1];
        j--;
      }
      m[j] = k;
      count++;
    }
    return count;
  }

  // The stack. Frame d is for square d of the path, and frame depth is on top.
  static int depth;
  static int[] pathRow = new int[MAX * MAX + 1];
  static int[] pathCol = new int[MAX * MAX + 1];
  static int[][] moves = new int[MAX * MAX + 1][8];
  static int[] moveCount = new int[MAX * MAX + 1];
  static int[] tried = new int[MAX * MAX + 1];

  // Puts the knight on a square, as a recursive call would.
  static void push(int row, int col) {
    trace(depth + 1, row, col);
    depth++; // @deeper
    board[row][col] = depth; // @number
    placements++;
    pathRow[depth] = row;
    pathCol[depth] = col;
    moveCount[depth] = // @list
        sortMoves(row, col, moves[depth]);
    tried[depth] = 0; // @untried
  }

  // Takes the last move back, as a return from that call would.
  static void pop() {
    board[pathRow[depth]][pathCol[depth]] = 0; // @wipe
    depth--; // @lower
  }

  // Looks for a tour that starts on this square.
  static boolean search(int row, int col) {
    push(row, col); // @start
    while (depth > 0) {
      if (depth == rows * cols) return true; // @full
      if (tried[depth] == moveCount[depth]) {
        pop(); // @pop
      } else {
        int k = moves[depth][tried[depth]]; // @next
        tried[depth]++; // @tried
        push(pathRow[depth] + DR[k], // @push
             pathCol[depth] + DC[k]);
      }
    }
    return false;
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
