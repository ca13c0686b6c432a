# WA for wrong-tie-break, found by judge stress with seed 1
- name: stress-1
  input: |
    1 1 1 1 3 3 2 2 3 1 3 2 3 2 1 3 3 2 2 2 3 2 1 1
    0
  output: |
    AECCC
    3
