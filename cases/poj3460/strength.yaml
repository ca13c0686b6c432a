# Kills 1 mutant, as in line 34 of solution.ts: - for (let right = middle + 1; right < shelf.length; right++) { + for (let right = middle - 1; right < shelf.length; right++) {
- name: strength-1
  input: |
    1
    8
    4 8 5 2 1 7 6 3
  output: |
    5 or more
