- name: sample
  sample: true
  input: |
    2 2
    1 2 5
    2 1 4
    1 2 2
  output: |
    14

# The empty walk does not count.
- name: no-edges
  input: |
    1 0
    1 1 1
  output: |
    -1

- name: round-trip
  input: |
    2 2
    1 2 5
    2 1 4
    1 1 1
  output: |
    9

- name: self-loop
  input: |
    1 1
    1 1 100
    1 1 1000
  output: |
    100000

# Parallel edges make different walks.
- name: equal-lengths
  input: |
    2 3
    1 2 7
    1 2 7
    1 2 8
    1 2 2
  output: |
    7

- name: last-walk
  input: |
    3 3
    1 2 1
    2 3 1
    1 3 5
    1 3 2
  output: |
    5

- name: too-few-walks
  input: |
    3 3
    1 2 1
    2 3 1
    1 3 5
    1 3 3
  output: |
    -1

# A search that follows the cycle never ends.
- name: unreachable
  input: |
    3 3
    1 2 1
    2 1 1
    3 1 1
    1 3 1
  output: |
    -1

- name: dead-end-cycle
  input: |
    3 3
    1 2 1
    2 2 1
    1 3 9
    1 3 2
  output: |
    -1

- name: sparse
  generate: { seed: 19, size: 1000 }
  output: |
    438

- name: acyclic
  generate: { seed: 21, size: 1000 }
  output: |
    54

- name: dense
  generate: { seed: 3, size: 1000 }
  output: |
    21

- name: dense-round-trip
  generate: { seed: 6, size: 1000 }
  output: |
    20

# A thousand times round a thousand vertices.
- name: ring
  generate: { seed: 16, size: 1000 }
  output: |
    99491000

# Long walks, each past thousands of edges that it does not take. This and the next are small enough for A* as it
# is usually taught; at size 1000 they are not.
- name: funnel
  generate: { seed: 14, size: 150 }
  output: |
    151

# Exponentially many shortest walks.
- name: ties
  generate: { seed: 2, size: 150 }
  output: |
    149
