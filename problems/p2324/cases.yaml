- name: sample
  sample: true
  input: |
    2
    10110
    01*11
    10111
    01001
    00000
    01011
    110*1
    01110
    01010
    00100
  output: |
    7
    -1

- name: solved
  input: |
    1
    11111
    01111
    00*11
    00001
    00000
  output: |
    0

- name: shallow
  input: |
    4
    1*111
    01111
    00111
    00001
    00000
    10111
    01111
    *0111
    00001
    00000
    10111
    01111
    00111
    00001
    0*000
    10111
    01111
    00*11
    00001
    01000
  output: |
    1
    2
    3
    4

# 14, 15, 15, 16 and 17 moves.
- name: at-the-limit
  input: |
    5
    10110
    01111
    01111
    0*000
    01000
    10110
    01111
    01111
    00000
    010*0
    11111
    0001*
    11010
    00001
    00110
    10110
    01111
    01*11
    00000
    01010
    10110
    0111*
    01111
    00000
    01010
  output: |
    14
    15
    15
    -1
    -1

# Every knight is on a wrong cell.
- name: colours-exchanged
  input: |
    1
    00000
    10000
    11*00
    11110
    11111
  output: |
    -1

- name: depth-10
  generate: { seed: 7, size: 10 }
  output: |
    10
    10
    10

- name: depth-13
  generate: { seed: 8, size: 13 }
  output: |
    13
    13
    13

- name: ten-shuffled
  input: |
    10
    01*11
    01110
    01000
    01111
    00010
    00010
    11000
    00111
    01101
    111*0
    10011
    *0101
    10010
    10111
    00010
    01110
    11000
    01010
    00110
    *1110
    01000
    11110
    01*01
    01111
    00010
    10010
    00100
    01101
    1*101
    10101
    10011
    01110
    00110
    01100
    *0011
    11110
    01100
    10000
    *1010
    10101
    01001
    10111
    10010
    11100
    01*00
    00010
    00111
    11011
    1101*
    00010
  output: |
    14
    -1
    15
    -1
    -1
    -1
    -1
    -1
    -1
    -1

# Found by hill climbing. These two look nearly solved, so the estimate cuts off little. They are kept apart
# so that a search which also tries undoing its last move still passes.
- name: looks-solved
  input: |
    1
    11110
    01*11
    01101
    00001
    01000
  output: |
    -1

- name: looks-solved-15
  input: |
    1
    1*010
    01111
    01111
    00001
    01000
  output: |
    15
