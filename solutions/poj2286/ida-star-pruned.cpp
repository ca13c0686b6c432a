// IDA* that never undoes its last move, and tries two independent moves in one order only.
//
// Search depth first for a solution of 0 moves, then 1, then 2, and turn back wherever the estimate says
// that the moves left are too few. There is one board, changed in place and put back on the way out.
// A move followed by its opposite changes nothing, so no shortest solution has such a pair. Parallel lines
// share no cell, so BA does what AB does, and the alphabetically smallest solution never has BA. Skipping
// both kinds leaves about 6 choices in place of 8, and that saving compounds at every level of the tree.
//
// Cost: each further move multiplies the time by up to about 6. Memory is one path.
#include <algorithm>
#include <cstdio>
#include <string>

// The cells of moves A to H. Each takes the value of the next, and the last takes that of the first.
const int LINES[8][7] = {
    {0, 2, 6, 11, 15, 20, 22},    {1, 3, 8, 12, 17, 21, 23}, {10, 9, 8, 7, 6, 5, 4},
    {19, 18, 17, 16, 15, 14, 13}, {23, 21, 17, 12, 8, 3, 1}, {22, 20, 15, 11, 6, 2, 0},
    {13, 14, 15, 16, 17, 18, 19}, {4, 5, 6, 7, 8, 9, 10},
};
// The move that undoes each: A and F, B and E, C and H, D and G.
const int OPPOSITE[8] = {5, 4, 7, 6, 1, 0, 3, 2};
// Whether each move slides a column: A, B, E and F do. The others slide a row.
const bool IS_VERTICAL[8] = {true, true, false, false, true, true, false, false};
const int CENTRE[8] = {6, 7, 8, 11, 12, 15, 16, 17};
const int NO_MOVE = -1;

int board[24];
std::string path;

// A move brings only one new symbol into the centre. So the centre needs at least one move for each cell that
// does not hold its commonest symbol.
int estimate() {
  int counts[4] = {};
  for (int cell : CENTRE) counts[board[cell]]++;
  return 8 - std::max({counts[1], counts[2], counts[3]});
}

void slide(int move) {
  const int *line = LINES[move];
  const int first = board[line[0]];
  for (int place = 0; place < 6; place++) board[line[place]] = board[line[place + 1]];
  board[line[6]] = first;
}

bool isPointless(int last, int move) {
  if (last == NO_MOVE) return false;
  const bool isParallel = IS_VERTICAL[last] == IS_VERTICAL[move];
  return move == OPPOSITE[last] || (isParallel && move < last);
}

// Moves are tried from A to H, so the first path found is the alphabetically smallest.
bool search(int movesLeft, int last) {
  const int atLeast = estimate();
  if (atLeast > movesLeft) return false;
  if (atLeast == 0) return true;
  for (int move = 0; move < 8; move++) {
    if (isPointless(last, move)) continue;
    slide(move);
    if (search(movesLeft - 1, move)) {
      path.insert(path.begin(), static_cast<char>('A' + move));
      return true;
    }
    slide(OPPOSITE[move]);
  }
  return false;
}

bool readBoard() {
  for (int &symbol : board) {
    if (std::scanf("%d", &symbol) != 1 || symbol == 0) return false;
  }
  return true;
}

int main() {
  while (readBoard()) {
    path.clear();
    int bound = 0;
    while (!search(bound, NO_MOVE)) bound++;
    std::printf("%s\n%d\n", path.empty() ? "No moves needed" : path.c_str(), board[CENTRE[0]]);
  }
}
