MAX = 12

DR = [0, -2, -1, 1, 2, 2, 1, -1, -2]
DC = [0, 1, 2, 2, 1, -1, -2, -2, -1]

rows, cols = 3, 4
board = [[0] * (MAX + 1) for _ in range(MAX + 1)]


def is_free(row, col):
    if row < 1 or row > rows:
        return False
    if col < 1 or col > cols:
        return False
    return board[row][col] == 0


def visit(row, col, number):
    board[row][col] = number
    if number == rows * cols:
        return True
    for k in range(1, 9):
        r, c = row + DR[k], col + DC[k]
        if not is_free(r, c): continue
        found = visit(r, c, number + 1)
        if found:
            return True
    board[row][col] = 0
    return False


def print_board():
    for r in range(1, rows + 1):
        for c in range(1, cols + 1):
            print(f"{board[r][c]:4}", end="")
        print()


if visit(1, 4, 1):
    print_board()
else:
    print("No solution")
