"""Breadth-first search with one bug, for `hedgerow judge` to find. With --log, it prints each cell that it expands."""

import sys
from collections import deque

grid = sys.stdin.read().split()
height, width = len(grid), len(grid[0])
start = divmod("".join(grid).index("S"), width)

queue = deque([start])
moves = {start: ""}
while queue:
    row, column = queue.pop()
    if "--log" in sys.argv:
        print(row, column)
    if grid[row][column] == "G":
        print(moves[row, column])
        sys.exit()
    for move, r, c in ("U", row - 1, column), ("R", row, column + 1), ("D", row + 1, column), ("L", row, column - 1):
        if 0 <= r < height and 0 <= c < width and grid[r][c] != "#" and (r, c) not in moves:
            moves[r, c] = moves[row, column] + move
            queue.append((r, c))
print("no path")
