// A* with pattern databases that know where the blank is.
//
// IDA* reaches one board by many paths, and starts again for each bound. A* remembers its boards and expands each
// once, in order of f = moves made + estimate. That is right only if a move never changes the estimate by more
// than 1. The reference's databases, which keep the least distance over all places of the blank, can jump by
// more. These keep one distance for each place of the blank, and cannot.
//
// Cost: 48 MiB of tables, and memory for every board that is seen: far fewer steps than IDA*, but slower ones.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <unordered_set>
#include <vector>

// Four bits for each tile, the blank first: the cell that it is in. The home of tile t is cell t.
using Board = uint64_t;

const Board GOAL = 0xfedcba9876543210;
const int PATTERNS[3][5] = {{1, 2, 4, 5, 6}, {3, 7, 10, 11, 15}, {8, 9, 12, 13, 14}};
const uint8_t UNSEEN = 255;

std::vector<int> neighbours[16];
std::vector<uint8_t> databases[3];

int cellOf(Board board, int tile) { return board >> 4 * tile & 15; }

// The tile in a cell, among the first `count` tiles; 0 if it is none of them.
int tileAt(Board board, int cell, int count) {
  int found = 0;
  for (int tile = 1; tile <= count; tile++) found += tile * (cellOf(board, tile) == cell);
  return found;
}

// The blank goes to `cell`, and `tile`, unless it is 0, goes to where the blank was.
Board slide(Board board, int cell, int tile) {
  const Board change = cellOf(board, 0) ^ cell;
  return board ^ (change | change << 4 * tile);
}

// The board of a smaller puzzle, with only the blank and the pattern's five tiles.
uint32_t keyOf(Board board, int pattern) {
  uint32_t key = cellOf(board, 0);
  for (int slot = 0; slot < 5; slot++) key |= cellOf(board, PATTERNS[pattern][slot]) << 4 * (slot + 1);
  return key;
}

// Breadth-first search in which only the pattern's tiles cost a move, so that the databases can be added.
std::vector<uint8_t> buildDatabase(int pattern) {
  std::vector<uint8_t> distances(1 << 24, UNSEEN);
  std::vector<uint32_t> layer = {keyOf(GOAL, pattern)};
  distances[layer[0]] = 0;
  for (int distance = 0; !layer.empty(); distance++) {
    std::vector<uint32_t> further;
    // Any order will do within a layer. A stack follows the free moves at once, while their keys are in the cache.
    while (!layer.empty()) {
      const uint32_t key = layer.back();
      layer.pop_back();
      if (distances[key] < distance) continue;
      for (int cell : neighbours[cellOf(key, 0)]) {
        const int tile = tileAt(key, cell, 5);
        const uint32_t next = slide(key, cell, tile);
        if (distances[next] <= distance + (tile != 0)) continue;
        distances[next] = distance + (tile != 0);
        (tile != 0 ? further : layer).push_back(next);
      }
    }
    layer.swap(further);
  }
  return distances;
}

// The goal is symmetric about its main diagonal, so a board's mirror image needs as many moves as the board.
int estimate(Board board) {
  const auto mirrored = [](int cell) { return cell % 4 * 4 + cell / 4; };
  Board image = 0;
  for (int tile = 0; tile < 16; tile++) image |= Board(mirrored(cellOf(board, tile))) << 4 * mirrored(tile);
  int sum = 0, imageSum = 0;
  for (int pattern = 0; pattern < 3; pattern++) {
    sum += databases[pattern][keyOf(board, pattern)];
    imageSum += databases[pattern][keyOf(image, pattern)];
  }
  return std::max(sum, imageSum);
}

// f is a small number that never falls along a path, so a stack for each value of it does the work of a heap.
int fewestMoves(Board start) {
  std::unordered_set<Board> expanded;
  std::vector<Board> open[128];
  open[estimate(start)].push_back(start);
  for (int f = 0;; f++) {
    while (!open[f].empty()) {
      const Board board = open[f].back();
      open[f].pop_back();
      if (board == GOAL) return f;
      if (!expanded.insert(board).second) continue;
      const int moves = f - estimate(board);
      for (int cell : neighbours[cellOf(board, 0)]) {
        const Board next = slide(board, cell, tileAt(board, cell, 15));
        if (!expanded.count(next)) open[moves + 1 + estimate(next)].push_back(next);
      }
    }
  }
}

int main() {
  for (int cell = 0; cell < 16; cell++) {
    if (cell / 4 > 0) neighbours[cell].push_back(cell - 4);
    if (cell % 4 > 0) neighbours[cell].push_back(cell - 1);
    if (cell % 4 < 3) neighbours[cell].push_back(cell + 1);
    if (cell / 4 < 3) neighbours[cell].push_back(cell + 4);
  }
  for (int pattern = 0; pattern < 3; pattern++) databases[pattern] = buildDatabase(pattern);

  int count = 0;
  if (std::scanf("%d", &count) != 1) return 1;
  while (count-- > 0) {
    Board board = 0;
    for (int cell = 0, tile; cell < 16 && std::scanf("%d", &tile) == 1; cell++) board |= Board(cell) << 4 * tile;
    std::printf("%d\n", fewestMoves(board));
  }
}
