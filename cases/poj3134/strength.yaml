# Kills 1 mutant, as in line 38 of all-pairs.ts: - if (nextLargest << (steps - step - 1) >= smallestOpen) take(next, step + 1, nextLargest, steps); + if (nextLargest << (steps - step - 1) > smallestOpen) take(next, step + 1, nextLargest, steps);
- name: strength-1
  input: |
    4
    0
  output: |
    2
