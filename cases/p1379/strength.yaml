# Kills 1 mutant, as in line 52 of a-star.ts: - sum += Math.abs(Math.floor(cell / 3) - Math.floor(home / 3)) + Math.abs((cell % 3) - (home % 3)); + sum += Math.abs(Math.floor(cell / 2) - Math.floor(home / 3)) + Math.abs((cell % 3) - (home % 3));
- name: strength-1
  input: |
    561820374
  output: |
    23

# Kills 1 mutant, as in line 24 of solution.ts: - const NO_CELL = -1; + const NO_CELL = -0;
- name: strength-2
  input: |
    712043685
  output: |
    9

# Kills 2 mutants, as in line 52 of a-star.ts: - sum += Math.abs(Math.floor(cell / 3) - Math.floor(home / 3)) + Math.abs((cell % 3) - (home % 3)); + sum += Math.abs(Math.floor(cell / 3) - Math.floor(home / 3)) + Math.abs((cell % 2) - (home % 3));
- name: strength-3
  input: |
    714385260
  output: |
    16
