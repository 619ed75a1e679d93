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
    if row < 1 or row > rows:
        return False
    if col < 1 or col > cols:
        return False
    return board[row][col] == 0


placements = 0


# The number of free squares that are one move from this one.
def degree(row, col):
    count = 0
    for k in range(1, 9):  # @each
        if is_free(row + DR[k], col + DC[k]):  # @test
            count += 1  # @add
    return count  # @total


# Lists the possible moves by ascending s.
def sort_moves(row, col):
    s = [0] * 9
    m = []
    for k in range(1, 9):
        r = row + DR[k]
        c = col + DC[k]
        if not is_free(r, c):  # @taken
            continue
        s[k] = degree(r, c)  # @exits
        # Insertion sort: k passes only greater values, so ties stay in order.
        j = len(m)  # @end
        while j > 0 and s[m[j - 1]] > s[k]:
            j -= 1  # @back
        m.insert(j, k)  # @insert
    return m


# Puts the knight on a square and tries to finish the tour from there.
def visit(row, col, number):
    global placements
    board[row][col] = number  # @mark
    placements += 1  # @count
    if number == rows * cols:  # @goal
        return True
    moves = sort_moves(row, col)  # @sort
    for k in moves:
        r = row + DR[k]
        c = col + DC[k]
        if visit(r, c, number + 1):  # @call
            return True
    board[row][col] = 0  # backtrack  # @clear
    return False


# Looks for a tour that starts on this square.
def search(row, col):
    return visit(row, col, 1)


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
    if search(start_row, start_col):
        print_board()
    else:
        print("No solution")
    print("placements:", placements)


main()
