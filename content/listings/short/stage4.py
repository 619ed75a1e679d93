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
    for k in range(1, 9):
        if is_free(row + DR[k], col + DC[k]):
            count += 1
    return count


# Lists the possible moves by ascending s.
def sort_moves(row, col):
    s = [0] * 9
    m = []
    for k in range(1, 9):
        r = row + DR[k]
        c = col + DC[k]
        if not is_free(r, c):
            continue
        s[k] = degree(r, c)
        # Insertion sort: k passes only greater values, so ties stay in order.
        j = len(m)
        while j > 0 and s[m[j - 1]] > s[k]:
            j -= 1
        m.insert(j, k)
    return m


# The stack. Frame d is for square d of the path, and frame depth is on top.
depth = 0
path_row = [0] * (MAX * MAX + 1)
path_col = [0] * (MAX * MAX + 1)
moves = [[] for _ in range(MAX * MAX + 1)]
tried = [0] * (MAX * MAX + 1)


# Puts the knight on a square, as a recursive call would.
def push(row, col):
    global depth, placements
    depth += 1  # @deeper
    board[row][col] = depth  # @number
    placements += 1
    path_row[depth] = row
    path_col[depth] = col
    moves[depth] = sort_moves(row, col)  # @list
    tried[depth] = 0  # @untried


# Takes the last move back, as a return from that call would.
def pop():
    global depth
    board[path_row[depth]][path_col[depth]] = 0  # @wipe
    depth -= 1  # @lower


# Looks for a tour that starts on this square.
def search(row, col):
    push(row, col)  # @start
    while depth > 0:
        if depth == rows * cols:  # @full
            return True
        if tried[depth] == len(moves[depth]):
            pop()  # @pop
        else:
            k = moves[depth][tried[depth]]  # @next
            tried[depth] += 1  # @tried
            push(path_row[depth] + DR[k],  # @push
                 path_col[depth] + DC[k])
    return False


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
