# Kills 1 mutant, as in line 75 of solution.ts: - for (let cell = 0; cell < 9; cell++) { + for (let cell = 0; cell < 8; cell++) {
- name: strength-1
  input: |
    3 5 7 8 6 2 4 1 x
  output: |
    lurulldrrdlurulldrulddrurd

# Kills 1 mutant, as in line 75 of solution.ts: - for (let cell = 0; cell < 9; cell++) { + for (let cell = 1; cell < 9; cell++) {
- name: strength-2
  input: |
    x 7 8 2 1 6 4 5 3
  output: |
    drrdluurddluulddrurd
