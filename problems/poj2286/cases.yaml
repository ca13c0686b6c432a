- name: sample
  sample: true
  input: |
    1 1 1 1 3 2 3 2 3 1 3 2 2 3 1 2 2 2 3 1 2 1 3 3
    1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3
    0
  output: |
    AC
    2
    DDHH
    2

# The symbol is printed even when no move is needed.
- name: solved
  input: |
    2 3 2 3 3 3 1 1 1 2 3 1 1 2 2 1 1 1 3 3 2 2 2 3
    3 3 3 3 1 1 2 2 2 1 1 2 2 1 1 2 2 2 3 3 1 1 3 3
    1 2 1 2 1 2 3 3 3 1 2 3 3 1 2 3 3 3 1 1 2 2 1 2
    0
  output: |
    No moves needed
    1
    No moves needed
    2
    No moves needed
    3

# One board for each letter, which checks the tables of moves.
- name: each-move
  input: |
    1 1 1 1 3 3 3 2 2 3 1 2 2 1 1 2 2 2 3 3 2 3 1 3
    1 2 2 2 1 2 3 3 1 1 1 3 3 2 1 3 3 3 2 1 1 3 2 2
    2 1 1 1 1 3 3 3 1 1 2 3 3 2 2 3 3 3 2 1 2 1 2 2
    1 1 1 1 1 1 2 2 2 3 3 2 2 3 2 2 2 1 3 3 3 3 1 3
    2 2 2 3 2 1 3 3 3 2 1 3 3 1 2 3 3 1 1 2 2 1 1 1
    2 1 3 1 2 2 3 3 3 1 2 3 3 1 2 1 3 3 1 2 2 1 2 1
    2 2 2 2 3 2 1 1 1 3 2 1 1 2 3 2 1 1 1 3 3 3 3 3
    1 1 1 3 3 3 3 2 2 2 1 2 2 3 1 2 2 2 3 3 1 1 3 1
    0
  output: |
    A
    2
    B
    3
    C
    3
    D
    2
    E
    3
    F
    3
    G
    1
    H
    2

# Two symbols need equally few moves, and the larger symbol has the alphabetically smaller ones.
- name: ties
  input: |
    1 1 2 1 1 1 3 3 2 2 1 2 3 3 3 3 2 2 1 1 3 2 3 2
    2 1 2 1 1 1 2 2 3 3 1 2 3 3 3 3 2 2 1 1 3 1 3 2
    1 2 1 1 2 2 1 1 2 2 3 3 1 2 3 3 3 3 1 2 3 3 1 2
    2 2 1 3 1 1 1 1 3 2 3 1 2 2 1 3 3 3 3 2 3 2 2 1
    1 2 2 2 2 3 1 1 1 2 2 3 1 3 3 3 3 1 1 3 1 3 2 2
    3 1 3 3 1 2 2 3 1 2 2 1 2 2 2 1 1 1 3 3 3 2 3 1
    0
  output: |
    CAADD
    3
    ADDHA
    3
    BHBDHA
    3
    AGEDHBH
    3
    ACDBBDD
    3
    FCEFFGGF
    3

# A bound or a path that is left over from the board before gives a wrong answer here.
- name: deep-then-shallow
  input: |
    1 1 1 1 2 3 3 2 3 2 2 2 3 2 2 3 3 1 1 3 2 1 3 1
    2 2 2 2 3 3 1 1 1 2 3 1 1 3 2 1 1 1 2 3 2 3 3 3
    3 3 3 3 3 2 2 3 2 1 1 3 1 2 1 1 2 3 2 2 1 1 2 1
    2 2 1 1 2 3 3 3 1 1 2 3 3 1 2 1 3 3 3 2 2 1 2 1
    1 3 3 3 3 3 1 1 2 2 1 3 2 2 2 1 2 3 1 3 2 1 2 1
    2 1 1 1 2 2 2 3 3 1 2 1 3 1 2 3 3 3 1 2 3 3 2 1
    3 3 3 1 2 2 3 2 1 3 2 3 2 1 1 1 2 2 1 3 2 1 3 1
    1 1 1 1 2 2 3 3 3 3 2 3 3 3 2 3 1 2 1 2 2 1 2 1
    3 3 3 2 3 3 2 3 2 1 2 2 2 1 1 1 2 2 1 3 1 1 3 1
    0
  output: |
    BBGHBHBFF
    1
    No moves needed
    1
    ADBCBHHH
    1
    CG
    3
    AADDHAG
    2
    AHB
    3
    GACECC
    2
    DFDH
    3
    EFHBH
    2

# As many boards as an input may have: shuffled ones that need at most 9 moves.
- name: random-30
  input: |
    3 3 3 1 2 1 1 3 2 2 2 2 1 3 1 2 1 1 3 3 2 1 3 2
    2 3 1 1 1 2 1 1 1 2 1 2 2 2 1 3 3 3 2 3 2 3 3 3
    1 1 1 1 3 3 3 1 1 1 3 2 3 3 3 2 1 2 3 2 2 2 2 2
    1 1 1 2 2 3 1 3 3 1 2 2 1 3 3 3 1 2 2 2 2 1 3 3
    1 2 1 1 3 3 1 2 1 2 3 3 3 1 3 1 2 3 2 2 2 2 1 3
    1 3 3 2 2 2 1 3 2 3 3 1 2 1 3 1 1 1 2 3 2 3 2 1
    2 2 2 2 2 3 1 3 3 1 1 1 1 2 1 3 3 2 1 1 3 3 2 3
    2 3 3 1 3 3 3 2 2 2 1 1 3 2 1 3 2 2 3 1 1 2 1 1
    3 2 3 3 1 1 1 1 2 1 2 1 1 2 2 2 1 3 3 2 2 3 3 3
    3 1 1 2 1 2 2 3 3 2 3 3 3 3 1 3 2 2 1 1 1 1 2 2
    2 3 1 2 3 2 2 3 2 1 2 3 2 1 1 3 2 1 3 3 1 1 3 1
    3 1 3 1 3 3 1 2 1 1 2 1 3 1 2 2 3 3 2 3 2 1 2 2
    1 2 1 2 1 3 3 2 1 2 3 3 2 3 2 3 1 2 1 3 2 3 1 1
    2 1 2 3 2 1 2 1 2 3 3 3 2 3 1 1 2 1 3 3 1 1 3 2
    3 2 2 1 3 3 1 1 2 3 2 3 2 1 1 3 3 1 1 1 2 2 2 3
    2 3 3 3 1 3 1 2 2 2 2 3 2 1 1 3 1 1 2 3 1 2 3 1
    3 3 1 1 2 2 2 1 1 3 1 1 3 2 3 2 1 2 2 1 3 3 3 2
    2 2 1 1 1 3 2 1 3 1 2 1 1 3 2 2 2 1 3 2 3 3 3 3
    2 3 1 2 3 2 1 1 1 2 3 3 3 2 1 1 3 1 3 1 2 2 3 2
    2 1 2 2 1 2 2 2 3 3 1 3 3 2 1 3 1 3 3 2 1 1 3 1
    3 3 1 1 1 1 2 3 2 1 1 3 2 1 2 3 3 2 2 2 2 1 3 3
    1 2 1 3 2 3 3 3 1 2 2 2 3 3 2 1 1 1 3 3 2 2 1 1
    2 3 2 1 2 1 3 2 2 2 1 3 3 3 3 1 3 1 2 1 3 1 1 2
    3 3 3 2 1 1 2 2 3 1 3 1 2 2 3 1 3 1 2 1 1 2 3 2
    1 3 1 1 2 2 2 1 3 2 3 1 3 3 2 1 2 3 3 2 2 3 1 1
    2 3 1 3 1 1 2 2 3 3 3 2 1 1 2 1 1 2 3 3 2 2 3 1
    2 2 1 3 1 3 1 1 3 2 1 3 3 2 2 1 2 3 2 3 3 1 2 1
    2 2 2 3 3 1 3 3 2 2 1 2 1 3 1 3 2 2 1 3 1 1 3 1
    1 3 1 2 3 2 1 3 1 2 3 1 1 1 3 2 3 2 2 3 2 1 3 2
    1 1 1 2 2 1 3 2 3 1 3 2 2 3 3 3 1 2 2 1 3 1 3 2
    0
  output: |
    BFFGBGBGF
    3
    AGABBCABG
    3
    EEHFF
    1
    CGGACCGED
    2
    BGAGBDBH
    2
    EEGAACCB
    2
    AAEECGEE
    3
    CCEFCGGAE
    3
    HEFCCC
    1
    DHFDBDHF
    3
    ACEGGGACE
    3
    CCFFGGBDD
    3
    ADAEGGEDH
    2
    ADAEEECEG
    1
    CDADADDED
    1
    GBGEHFHF
    2
    DEHFDFDBH
    1
    GHFDEFHBH
    1
    EFDADFDB
    1
    AGGHAEC
    3
    DHAACGGG
    2
    CEFGGAG
    3
    DEEDHABBC
    3
    FGEGHBBBG
    2
    BBBDFDBFF
    1
    AEEGGAHH
    3
    GEEGACB
    3
    FFGHAECE
    2
    FDFCDBH
    1
    DHAAHECCD
    3

- name: hard-11
  input: |
    3 3 1 2 2 1 3 1 3 1 3 1 3 3 1 2 3 2 2 1 2 2 1 2
    0
  output: |
    AAGFHEHBBBH
    2
