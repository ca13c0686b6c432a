- name: sample
  sample: true
  input: " 2  3  4  1  5  x  7  6  8 \n"
  output: |
    ullddrurdllurdruldr

# No move is needed, so the line is empty.
- name: solved
  input: |
    1 2 3 4 5 6 7 8 x
  output: ""

- name: one-move
  input: |
    1 2 3 4 5 x 7 8 6
  output: |
    d

- name: padded
  input: |2
     1  2  3  x  4  6  7  5  8
  output: |
    rdr

- name: row-end
  input: |
    1 2 3 4 5 6 x 7 8
  output: |
    rr

# Six steps right would solve it, if the blank could leave a row by its end.
- name: no-wrapping
  input: |
    1 2 x 3 4 5 6 7 8
  output: |
    ddluldrrullurrdlulddrr

- name: two-exchanged
  input: |
    1 2 3 4 5 6 8 7 x
  output: |
    unsolvable

# Counting the blank as a ninth tile gives the wrong parity here.
- name: unsolvable-blank-on-edge
  input: |
    1 2 3 4 5 6 8 x 7
  output: |
    unsolvable

- name: unsolvable-far
  input: |
    6 8 7 2 5 4 3 x 1
  output: |
    unsolvable

# The only two boards that need 31 moves.
- name: farthest-1
  input: |
    8 6 7 2 5 4 3 x 1
  output: |
    lururddlulurrddlluurrdldluurdrd

- name: farthest-2
  input: |
    6 4 7 8 5 x 3 2 1
  output: |
    uldldrrululddrruullddrurulldrdr

# Found by search, to make A* reach many boards.
- name: widest-search
  input: |
    5 6 3 8 x 2 7 4 1
  output: |
    dlururddluruldrdlluurdrdluldrr

- name: depth-12
  generate: { seed: 1, size: 12 }
  output: |
    rruldruuldrd

- name: depth-24
  generate: { seed: 4, size: 24 }
  output: |
    ruldldrruuldlurddluurdrd
