- name: sample
  sample: true
  input: |
    3
    6
    1 3 4 6 2 5
    5
    5 4 3 2 1
    10
    6 8 5 3 4 7 2 9 1 10
  output: |
    2
    3
    5 or more

- name: sorted-and-tiny
  input: |
    4
    1
    1
    2
    1 2
    2
    2 1
    15
    1 2 3 4 5 6 7 8 9 10 11 12 13 14 15
  output: |
    0
    0
    1
    0

# One move can mend three breaks.
- name: one-move
  input: |
    4
    4
    1 3 2 4
    15
    2 3 4 5 6 7 8 9 10 11 12 13 14 15 1
    15
    15 1 2 3 4 5 6 7 8 9 10 11 12 13 14
    15
    1 2 9 10 11 12 13 3 4 5 6 7 8 14 15
  output: |
    1
    1
    1
    1

# The estimate is at its weakest here, and the answers cross from 4 to "5 or more".
- name: reversed
  input: |
    8
    3
    3 2 1
    4
    4 3 2 1
    5
    5 4 3 2 1
    6
    6 5 4 3 2 1
    7
    7 6 5 4 3 2 1
    8
    8 7 6 5 4 3 2 1
    9
    9 8 7 6 5 4 3 2 1
    15
    15 14 13 12 11 10 9 8 7 6 5 4 3 2 1
  output: |
    2
    3
    3
    4
    4
    5 or more
    5 or more
    5 or more

- name: random-8
  generate: { seed: 1, size: 8 }
  output: |
    2
    0
    3
    3
    0

- name: random-12
  generate: { seed: 2, size: 12 }
  output: |
    3
    5 or more
    1
    4
    3

# Found by hill climbing on the number of shelves that the reference visits.
- name: slowest
  input: |
    10
    15
    1 2 3 4 5 6 13 11 7 8 9 14 12 10 15
    15
    1 2 3 4 5 6 13 10 11 14 12 8 9 7 15
    15
    1 2 3 4 5 6 13 11 14 12 8 9 10 7 15
    15
    1 2 3 4 5 14 12 6 7 8 9 10 15 13 11
    15
    1 2 3 4 5 6 9 7 12 13 11 10 8 14 15
    15
    1 2 3 4 5 6 13 11 10 7 8 9 14 15 12
    15
    1 2 3 4 5 6 13 11 10 7 8 9 14 12 15
    15
    1 2 3 4 5 14 8 9 10 15 13 11 12 6 7
    15
    1 2 3 4 5 6 13 14 12 8 11 9 10 7 15
    15
    1 2 3 4 5 6 14 7 12 13 11 10 8 9 15
  output: |
    4
    4
    4
    4
    4
    4
    4
    4
    4
    4

# As many sub-cases as allowed, each small.
- name: most-subcases
  generate: { seed: 1, size: 4, shape: "max:t" }
