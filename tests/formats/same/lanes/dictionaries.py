h = {'Old Mill': 4, 'c': 1}
graph = {
    'Old Mill': {'\xc5by': 2, "c": {'weight': 2.0}},  # by the river
    'Åby': [('c', np.float64(0.5))],
    'c': {7: {0: {'weight': 3}}},
    7: set(),
}
print(graph)
