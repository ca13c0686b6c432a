# Kills 1 mutant, as in line 34 of solution.ts: - const answer = search(next, movesLeft - 1, moves + 'ABCDEFGH'[move]); + const answer = search(next, movesLeft - 2, moves + 'ABCDEFGH'[move]);
- name: strength-1
  input: |
    1 3 3 2 2 1 1 2 2 1 1 1 2 2 3 3 3 3 3 1 1 2 3 2
    3 2 1 3 2 1 2 1 1 2 1 3 1 3 2 3 3 2 3 2 1 3 2 1
    3 1 2 3 1 1 2 2 1 1 2 2 3 1 3 3 3 1 3 2 2 1 2 3
    0
  output: |
    AABCAGABDFDHB
    3
    ABBBGBCACGEGA
    3
    AABGAHBBDHFDB
    3
