# WA for lost-zero, found by judge stress with seed 1
- name: stress-1
  input: |
    013824765
  output: |
    2
