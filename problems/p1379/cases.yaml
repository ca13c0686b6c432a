- name: sample
  sample: true
  input: |
    283104765
  output: |
    4

- name: solved
  input: |
    123804765
  output: |
    0

- name: one-move
  input: |
    123840765
  output: |
    1

# Read as a number, this board has only eight digits.
- name: leading-zero
  input: |
    023184765
  output: |
    2

# A blank that may step from the end of one row to the start of the next finds a shortcut here.
- name: row-ends
  input: |
    123847650
  output: |
    14

- name: medium-21
  input: |
    873065142
  output: |
    21

- name: hard-27
  input: |
    267041358
  output: |
    27

# No board needs more than 30 moves.
- name: hardest
  input: |
    563402781
  output: |
    30

- name: hardest-leading-zero
  input: |
    057628341
  output: |
    30
