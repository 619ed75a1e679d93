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
    depth += 1
    board[row][col] = depth
    placements += 1
    path_row[depth] = row
    path_col[depth] = col
    moves[depth] = sort_moves(row, col)
    tried[depth] = 0


# Takes the last move back, as a return from that call would.
def pop():
    global depth
    board[path_row[depth]][path_col[depth]] = 0
    depth -= 1


# Looks for a tour that starts on this square.
def search(row, col):
    push(row, col)
    while depth > 0:
        if depth == rows * cols:
            return True
        if tried[depth] == len(moves[depth]):
            pop()
        else:
            k = moves[depth][tried[depth]]
            tried[depth] += 1
            push(path_row[depth] + DR[k],
                 path_col[depth] + DC[k])
    return False


# Is there a tour of an m by n board from (r,c)?
# The rules are those of lesson 6.
def has_tour(m, n, r, c):
    if m > n:  # Make m the short side.
        m, n, r, c = n, m, c, r
    if m <= 2:
        return n == 1
    if m * n % 2 == 1 and (r + c) % 2 == 1:
        return False
    if m == 4 and 1 < r < 4:
        return False
    if n == 4 and 1 < c < 4:
        return False
    if m >= 4:
        return n > 4
    if n == 7:
        return (r, c) != (2, 4)
    if n == 8:
        return (r, c) not in [(2, 3), (2, 6)]
    return n == 4 or n > 8


# Waits for Enter, and says whether it came.
def wait_enter():
    try:
        input()
    except EOFError:
        return False
    return True


# Draws the board with the horse on square now of the tour.
def draw(now):
    for r in range(1, rows + 1):
        for c in range(1, cols + 1):
            if board[r][c] == now:
                print(" H", end="")  # @horse
            elif board[r][c] < now:
                print(" *", end="")  # @visited
            else:
                print(" +", end="")  # @ahead
        print()  # @newline


# Draws the tour, one move for each Enter.
def show_tour():
    now = 1  # @first
    while now <= rows * cols and wait_enter():
        draw(now)  # @draw
        now += 1  # @onward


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
    if not has_tour(rows, cols, start_row, start_col):
        print("No solution")
        print("placements: 0")
        return
    print("A tour exists")
    search(start_row, start_col)
    print_board()
    print("Press Enter for each move")
    show_tour()
    print("placements:", placements)


main()
