"""A* for `hedgerow judge --format blocks` or `costs`. With --log, it prints each cell that it expands."""

import heapq
import sys

rows = sys.stdin.read().split()
cells = {(x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row) if tile != "#"}
start, goal = (next(cell for cell in cells if cells[cell] == letter) for letter in "SG")

frontier = [(0, 0, start, [start])]
explored = set()
while frontier:
    _, g, cell, path = heapq.heappop(frontier)
    if cell in explored:
        continue
    explored.add(cell)
    if "--log" in sys.argv:
        print("expand", cell)
    if cell == goal:
        print("path:", path)
        break
    x, y = cell
    for step in (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y):
        if step in cells:
            cost = g + (int(cells[step]) if cells[step].isdigit() else 1)
            estimate = abs(step[0] - goal[0]) + abs(step[1] - goal[1])
            heapq.heappush(frontier, (cost + estimate, cost, step, path + [step]))
else:
    print("no path")
