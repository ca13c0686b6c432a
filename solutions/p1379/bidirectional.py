# Breadth-first search from both ends.
#
# The number of boards within d moves grows by a factor with each move, so two searches of half the depth see
# far fewer boards than one of the whole depth. Moves can be undone, so the search from the goal uses the same
# moves. The two take turns to add a whole layer, and the answer is the number of layers added when they touch.
#
# Cost: about 25,000 boards for the hardest input, where one search sees about 180,000.

GOAL = "123804765"
# For each cell, the cells beside it.
NEIGHBOURS = [(1, 3), (0, 2, 4), (1, 5), (0, 4, 6), (1, 3, 5, 7), (2, 4, 8), (3, 7), (4, 6, 8), (5, 7)]


def successors(board):
    for cell in NEIGHBOURS[board.index("0")]:
        tile = board[cell]
        yield board.replace("0", "_").replace(tile, "0").replace("_", tile)


def fewest_moves(start):
    frontier, seen = {start}, {start}
    other_frontier, other_seen = {GOAL}, {GOAL}
    moves = 0
    while frontier.isdisjoint(other_frontier):
        layer = {after for board in frontier for after in successors(board)} - seen
        seen |= layer
        moves += 1
        frontier, seen, other_frontier, other_seen = other_frontier, other_seen, layer, seen
    return moves


print(fewest_moves(input().strip()))
