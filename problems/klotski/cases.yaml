- name: sample
  sample: true
  input: |
    ABBC
    ABBC
    DEEF
    DGHF
    I..J
  output: |
    116 81

- name: solved
  input: |
    ABCC
    DEFG
    HEFI
    HJJI
    .JJ.
  output: |
    0 0

- name: one-step
  input: |
    ABCC
    DEFG
    HEFG
    I.JJ
    I.JJ
  output: |
    1 1

# A single block takes two steps in different directions, which is one move.
- name: round-a-corner
  input: |
    AABB
    CDEE
    FF..
    GGHI
    GGJI
  output: |
    4 3

# The large block is at the bottom already, but not in the centre.
- name: bottom-corner
  input: |
    ..AB
    CCAB
    DEFG
    HHFG
    HHIJ
  output: |
    61 46

# Seven flat blocks cannot let the large one past.
- name: stuck
  input: |
    AABB
    CCDD
    EEFF
    GGHH
    GG..
  output: |
    -1

# The most boards, 7,462, that can be reached without a solution among them.
- name: no-way-out
  input: |
    ABCD
    EEFD
    EEGH
    IJGH
    IJ..
  output: |
    -1

# The letters mean nothing: here the large block is Z.
- name: singles-only
  input: |
    ZZY.
    ZZXW
    VUTS
    RQPO
    NAB.
  output: |
    35 22

- name: steps-8
  generate: { seed: 4, size: 8 }
  output: |
    8 5

- name: steps-100
  generate: { seed: 10, size: 100 }
  output: |
    100 70

# No board needs more steps, or more moves.
- name: farthest
  input: |
    ABCD
    EEFD
    EEFG
    HIIG
    JJ..
  output: |
    179 138

# The far end of the largest set of connected boards.
- name: widest
  input: |
    AABC
    AADD
    EEF.
    .GFH
    IGJK
  output: |
    90 65
