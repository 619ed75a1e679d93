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
    depth++;
    board[row][col] = depth;
    placements++;
    pathRow[depth] = row;
    pathCol[depth] = col;
    moveCount[depth] =
        sortMoves(row, col, moves[depth]);
    tried[depth] = 0;
  }

  // Takes the last move back, as a return from that call would.
  static void pop() {
    board[pathRow[depth]][pathCol[depth]] = 0;
    depth--;
  }

  // Looks for a tour that starts on this square.
  static boolean search(int row, int col) {
    push(row, col);
    while (depth > 0) {
      if (depth == rows * cols) return true;
      if (tried[depth] == moveCount[depth]) {
        pop();
      } else {
        int k = moves[depth][tried[depth]];
        tried[depth]++;
        push(pathRow[depth] + DR[k],
             pathCol[depth] + DC[k]);
      }
    }
    return false;
  }

  // Is there a tour of an m by n board from (r,c)?
  // The rules are those of lesson 6.
  static boolean hasTour(int m, int n, int r, int c) {
    int t;
    if (m > n) { // Make m the short side.
      t = m; m = n; n = t;
      t = r; r = c; c = t;
    }
    if (m <= 2) return n == 1;
    if (m * n % 2 == 1 && (r + c) % 2 == 1)
      return false;
    if (m == 4 && r > 1 && r < 4) return false;
    if (n == 4 && c > 1 && c < 4) return false;
    if (m == 4) return n > 4;
    if (m > 4) return true;
    if (n == 7) return r != 2 || c != 4;
    if (n == 8)
      return r != 2 || (c != 3 && c != 6);
    return n == 4 || n > 8;
  }

  // Waits for Enter, and says whether it came.
  static boolean waitEnter() {
    if (!in.hasNextLine()) return false;
    in.nextLine();
    return true;
  }

  // Draws the board with the horse on square now of the tour.
  static void draw(int now) {
    for (int r = 1; r <= rows; r++) {
      for (int c = 1; c <= cols; c++) {
        if (board[r][c] == now)
          System.out.print(" H"); // @horse
        else if (board[r][c] < now)
          System.out.print(" *"); // @visited
        else
          System.out.print(" +"); // @ahead
      }
      System.out.println(); // @newline
    }
  }

  // Draws the tour, one move for each Enter.
  static void showTour() {
    int now = 1; // @first
    while (now <= rows * cols && waitEnter()) {
      draw(now); // @draw
      now++; // @onward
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
    if (!hasTour(rows, cols,
                 startRow, startCol)) {
      System.out.println("No solution");
      System.out.println("placements: 0");
      return;
    }
    System.out.println("A tour exists");
    search(startRow, startCol);
    printBoard();
    // This takes the Enter that nextInt left unread.
    waitEnter();
    System.out.println("Press Enter for each move");
    showTour();
    System.out.println("placements: " + placements);
  }
}
