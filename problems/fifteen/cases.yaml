- name: sample
  sample: true
  group: up-to-35
  input: |
    2
    1 5 2 3 4 6 0 7 8 9 10 11 12 13 14 15
    0 2 1 3 5 4 6 7 8 9 10 11 12 13 14 15
  output: |
    3
    16

- name: solved-or-nearly
  group: up-to-35
  input: |
    3
    0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15
    1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15
    4 1 2 3 0 5 6 7 8 9 10 11 12 13 14 15
  output: |
    0
    1
    1

# Several pairs of one line are in conflict, and two moves for every pair is too many.
- name: crowded-lines
  group: up-to-35
  input: |
    1
    0 1 2 3 4 5 6 7 10 9 11 8 13 14 12 15
  output: |
    28

- name: scrambled-35
  group: up-to-35
  input: |
    3
    2 4 3 0 8 15 7 11 5 1 13 6 12 10 9 14
    4 14 6 11 5 3 0 2 8 1 9 15 12 13 10 7
    1 0 4 6 2 8 3 7 12 9 13 5 14 10 15 11
  output: |
    35
    35
    35

# Tiles that are near their homes, and in each other's way.
- name: tangled-35
  group: up-to-35
  input: |
    2
    3 1 2 0 4 9 6 7 8 5 10 11 12 13 15 14
    8 1 3 2 4 9 6 7 0 5 10 11 13 12 14 15
  output: |
    35
    34

# The Manhattan distance takes 1.3 billion steps here, and linear conflicts 50 million.
- name: shuffled-rows-50
  group: up-to-50
  input: |
    3
    0 3 2 1 4 6 7 5 11 9 10 8 12 14 15 13
    0 3 1 2 4 6 7 5 10 11 8 9 14 13 15 12
    2 0 1 3 6 7 4 5 8 11 10 9 15 13 12 14
  output: |
    50
    50
    49

- name: scrambled-45
  group: up-to-50
  input: |
    3
    1 5 7 15 10 6 12 3 11 4 14 0 8 13 2 9
    13 4 1 7 8 10 2 5 12 6 15 14 0 9 11 3
    2 10 7 11 6 1 14 3 4 13 15 0 5 9 12 8
  output: |
    45
    45
    45

# Linear conflicts take nearly a billion steps here.
- name: tangled-55
  group: up-to-55
  input: |
    4
    2 3 1 0 7 5 6 4 8 9 10 11 15 13 14 12
    3 0 2 1 7 5 4 11 8 9 6 10 15 13 14 12
    2 3 1 0 8 7 6 5 4 11 10 9 15 13 14 12
    3 1 2 0 8 9 11 6 4 5 10 7 15 14 13 12
  output: |
    55
    55
    55
    53

# The slowest boards for the reference, of about 6,000 that were tried.
- name: hardest-55
  group: up-to-55
  input: |
    4
    0 1 7 8 4 2 6 9 11 5 10 14 3 13 15 12
    4 1 5 8 0 9 6 10 3 13 7 11 15 2 14 12
    1 0 2 3 6 7 5 4 11 10 9 8 15 13 14 12
    4 1 12 8 7 0 9 6 3 5 13 11 2 10 14 15
  output: |
    54
    55
    55
    54
