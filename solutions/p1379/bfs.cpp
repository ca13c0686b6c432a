// Breadth-first search with a perfect hash.
//
// Visit the boards in order of their distance from the start, so that each is first seen by a shortest route.
// A board is a permutation of nine digits, and its rank among all 9! permutations (its Cantor code) is a
// small number that no other board shares. So a plain array can hold the distances, with no map.
//
// Cost: up to 181,440 boards, and one byte for each of the 362,880 ranks.
#include <algorithm>
#include <array>
#include <cstdio>
#include <queue>
#include <vector>

using Board = std::array<char, 9>;

const Board GOAL = {'1', '2', '3', '8', '0', '4', '7', '6', '5'};
const int PERMUTATIONS = 362880;
const signed char UNSEEN = -1;
// For each cell, the cells beside it.
const std::vector<int> NEIGHBOURS[9] = {{1, 3},    {0, 2, 4}, {1, 5},    {0, 4, 6}, {1, 3, 5, 7},
                                        {2, 4, 8}, {3, 7},    {4, 6, 8}, {5, 7}};

// The first cell has nine choices, the next eight, and so on. The counts of smaller digits that come later
// are the digits of the rank in that falling base.
int rankOf(const Board &board) {
  int rank = 0;
  for (int cell = 0; cell < 9; cell++) {
    int smaller = 0;
    for (int later = cell + 1; later < 9; later++) smaller += board[later] < board[cell];
    rank = rank * (9 - cell) + smaller;
  }
  return rank;
}

int fewestMoves(const Board &start) {
  std::vector<signed char> distances(PERMUTATIONS, UNSEEN);
  std::queue<Board> queue;
  distances[rankOf(start)] = 0;
  for (queue.push(start); !queue.empty() && queue.front() != GOAL; queue.pop()) {
    const Board board = queue.front();
    const int distance = distances[rankOf(board)];
    const auto blank = std::find(board.begin(), board.end(), '0') - board.begin();
    for (int cell : NEIGHBOURS[blank]) {
      Board next = board;
      std::swap(next[blank], next[cell]);
      signed char &known = distances[rankOf(next)];
      if (known != UNSEEN) continue;
      known = static_cast<signed char>(distance + 1);
      queue.push(next);
    }
  }
  return distances[rankOf(GOAL)];
}

int main() {
  Board start;
  for (char &digit : start) {
    if (std::scanf(" %c", &digit) != 1) return 1;
  }
  std::printf("%d\n", fewestMoves(start));
}
