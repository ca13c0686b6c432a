- name: sample
  sample: true
  input: |
    1
    4
    ACGT
    ATGC
    CGTT
    CAGT
  output: |
    8

- name: single
  input: |
    2
    1
    A
    1
    GATTC
  output: |
    1
    5

# One strand already holds the others.
- name: contained
  input: |
    2
    8
    ACGTA
    ACGTA
    ACGTA
    ACGTA
    ACGTA
    ACGTA
    ACGTA
    ACGTA
    4
    ACGTA
    CT
    AA
    G
  output: |
    5
    5

# The longest answer there is: ACGT five times over holds any strand.
- name: nothing-shared
  input: |
    2
    4
    AAAAA
    CCCCC
    GGGGG
    TTTTT
    4
    A
    C
    G
    T
  output: |
    20
    4

# The letter that most strands wait for is the wrong one to write.
- name: against-the-majority
  input: |
    2
    3
    A
    A
    CA
    3
    GT
    GT
    ACGT
  output: |
    2
    4

- name: random-12
  generate: { seed: 1, size: 12 }
  output: |
    7
    5
    6
    5
    7

- name: random-25
  generate: { seed: 2, size: 25 }
  output: |
    12
    10
    12
    8
    11

- name: random-40
  generate: { seed: 3, size: 40 }
  output: |
    12
    13
    14
    12
    13

# Found by hill climbing on the number of states that the reference visits. There are few enough of them that
# the estimate from letter counts passes without a table of states.
- name: slowest
  input: |
    4
    8
    TCCGT
    GGATC
    ACCTG
    TATGC
    AAAGC
    TTTTA
    AACGT
    CCCCG
    8
    TCTGA
    GGATC
    ACCTG
    TAGTC
    AAAGC
    TTTTA
    GAAGT
    CCCCG
    8
    GGGAT
    TACGT
    AAATG
    AGTCA
    CCCTA
    CAACG
    CTTGC
    CGACT
    8
    TTCGA
    GGATC
    ACTCG
    TAGTC
    AAAGC
    TTTTA
    CCAGT
    TCCCG
  output: |
    16
    16
    14
    15

# As many sub-cases as allowed, each small.
- name: most-subcases
  generate: { seed: 1, size: 4, shape: "max:t" }
