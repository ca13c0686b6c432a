# Kills 1 mutant, as in line 25 of solution.ts: - if (canSolve(cells, gap, -1, misplaced, limit)) return limit; + if (canSolve(cells, gap, -0, misplaced, limit)) return limit;
- name: strength-1
  input: |
    1
    11111
    01*11
    01011
    00001
    00000
  output: |
    5
