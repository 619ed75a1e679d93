# Knight's tour.
# Input: ROWS COLS, then ROW COL.

MAX = 20

# Move k changes the row by DR[k] and the column by DC[k].
DR = [0, -2, -1, 1, 2, 2, 1, -1, -2]
DC = [0, 1, 2, 2, 1, -1, -2, -2, -1]

rows = cols = start_row = start_col = 0
# Counted from 1; a free square holds 0.
board = [[0] * (MAX + 1) for _ in range(MAX + 1)]


# Is this square on the board, and free?
def is_free(row, col):
    if row < 1 or row > rows:  # @rows
        return False
    if col < 1 or col > cols:  # @cols
        return False
    return board[row][col] == 0  # @free


# The first move that lands on a free square, or 0 if none does.
def first_move(row, col):
    for k in range(1, 9):
        r = row + DR[k]  # @row
        c = col + DC[k]  # @col
        if is_free(r, c):  # @found
            return k
    return 0  # @none


# Takes the first move again and again, until there is none.
def walk(row, col):
    for n in range(1, rows * cols + 1):
        board[row][col] = n
        k = first_move(row, col)
        if k == 0:
            return
        row += DR[k]
        col += DC[k]


def print_board():
    for r in range(1, rows + 1):
        for c in range(1, cols + 1):
            print(f"{board[r][c]:4}", end="")
        print()


# Reads the size and the start, and says whether they make sense.
def read_input():
    global rows, cols, start_row, start_col
    rows, cols = map(int, input().split())
    start_row, start_col = map(int, input().split())
    return (1 <= start_row <= rows <= MAX
            and 1 <= start_col <= cols <= MAX)


def main():
    if not read_input():
        print("bad input")
        return
    walk(start_row, start_col)
    print_board()


main()
