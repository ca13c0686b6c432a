# The answer is from the reference solution.
- name: blank-on-top
  input: |
    603712458
  output: |
    23
