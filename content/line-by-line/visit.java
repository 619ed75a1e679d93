class Visit {
  static final int MAX = 12;

  static int[] DR = {0,-2,-1, 1, 2, 2, 1,-1,-2};
  static int[] DC = {0, 1, 2, 2, 1,-1,-2,-2,-1};

  static int rows = 3, cols = 4;
  static int[][] board = new int[MAX + 1][MAX + 1];

  static boolean isFree(int row, int col) {
    if (row < 1 || row > rows) return false;
    if (col < 1 || col > cols) return false;
    return board[row][col] == 0;
  }

  static boolean visit(int row, int col,
                       int number) {
    board[row][col] = number;
    if (number == rows * cols)
      return true;
    for (int k = 1; k <= 8; k++) {
      int r = row + DR[k], c = col + DC[k];
      if (!isFree(r, c)) continue;
      boolean found = visit(r, c, number + 1);
      if (found)
        return true;
    }
    board[row][col] = 0;
    return false;
  }

  static void printBoard() {
    for (int r = 1; r <= rows; r++) {
      for (int c = 1; c <= cols; c++)
        System.out.printf("%4d", board[r][c]);
      System.out.println();
    }
  }

  public static void main(String[] args) {
    if (visit(1, 4, 1))
      printBoard();
    else
      System.out.println("No solution");
  }
}
