# Kills 1 mutant, as in line 31 of heap.ts: - if (child + 1 < this.size && this.#isSmaller(child + 1, child)) child++; + if (child + 2 < this.size && this.#isSmaller(child + 1, child)) child++;
- name: strength-1
  input: |
    3 7
    3 1 60
    1 3 5
    3 1 36
    1 3 8
    3 2 2
    2 3 57
    3 1 76
    1 1 6
  output: |
    82
