# Depth-first search with pruning.
# Input: ROWS COLS, then ROW COL.

MAX = 20

# Move k changes the row by DR[k] and the column by DC[k].
DR = [0, -2, -1, 1, 2, 2, 1, -1, -2]
DC = [0, 1, 2, 2, 1, -1, -2, -2, -1]

rows = cols = 0
# Counted from 1; a free square holds 0.
board = [[0] * (MAX + 1) for _ in range(MAX + 1)]
seen = set()
placements = backtracks = checks = 0


# Is this square on the board, and free?
def is_free(row, col):
    if row < 1 or row > rows:
        return False
    if col < 1 or col > cols:
        return False
    return board[row][col] == 0


def print_board():
    for r in range(1, rows + 1):
        for c in range(1, cols + 1):
            print(f"{board[r][c]:4}", end="")
        print()


# The number of free squares that are one move from this one.
def degree(row, col):
    count = 0
    for k in range(1, 9):
        if is_free(row + DR[k], col + DC[k]):
            count += 1
    return count


# Marks each free square that can be reached from this one, and counts them.
def reach(row, col):
    count = 0
    for k in range(1, 9):
        r = row + DR[k]
        c = col + DC[k]
        if is_free(r, c) and (r, c) not in seen:
            seen.add((r, c))
            count += 1 + reach(r, c)
    return count


# Counts the free squares with just one neighbour left.
# The knight is on (row,col).
def count_ends(row, col):
    ends = 0
    for r in range(1, rows + 1):
        for c in range(1, cols + 1):
            if not is_free(r, c):
                continue
            ways = degree(r, c)
            # A knight's move is 1 by 2, or 2 by 1.
            if abs((r - row) * (c - col)) == 2:
                ways += 1
            if ways == 1:
                ends += 1
    return ends


# Can we prove that this path will never be a tour?
def hopeless(row, col):
    left = rows * cols - board[row][col]
    seen.clear()
    if reach(row, col) < left:
        return True
    return count_ends(row, col) >= 2


# Puts the knight on a square and tries to finish the tour from there.
def visit(row, col, number):
    global placements, backtracks, checks
    board[row][col] = number
    placements += 1
    if number == rows * cols:
        return True
    if not hopeless(row, col):
        for k in range(1, 9):
            r = row + DR[k]
            c = col + DC[k]
            checks += 1
            if not is_free(r, c):
                continue
            if visit(r, c, number + 1):
                return True
    board[row][col] = 0  # backtrack
    backtracks += 1
    return False


def main():
    global rows, cols
    rows, cols = map(int, input().split())
    row, col = map(int, input().split())
    if rows > MAX or cols > MAX or not is_free(row, col):
        print("bad input")
        return
    if visit(row, col, 1):
        print_board()
    else:
        print("no tour")
    print("placements:", placements)
    print("backtracks:", backtracks)
    print("checks:", checks)


main()
