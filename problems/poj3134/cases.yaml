- name: sample
  sample: true
  input: |
    1
    31
    70
    91
    473
    512
    811
    953
    0
  output: |
    0
    6
    8
    9
    11
    9
    13
    12

- name: one
  input: |
    1
    0
  output: |
    0

- name: small
  input: |
    1
    2
    3
    4
    5
    6
    7
    8
    9
    10
    11
    12
    13
    14
    15
    16
    17
    18
    19
    20
    21
    22
    23
    24
    25
    26
    27
    28
    29
    30
    31
    32
    33
    34
    35
    36
    37
    38
    39
    40
    41
    42
    43
    44
    45
    46
    47
    48
    49
    50
    0
  output: |
    0
    1
    2
    2
    3
    3
    4
    3
    4
    4
    5
    4
    5
    5
    5
    4
    5
    5
    6
    5
    6
    6
    6
    5
    6
    6
    6
    6
    7
    6
    6
    5
    6
    6
    7
    6
    7
    7
    7
    6
    7
    7
    7
    7
    7
    7
    7
    6
    7
    7

# One less than a power of two wants a division.
- name: around-powers-of-two
  input: |
    63
    64
    65
    127
    128
    129
    255
    256
    257
    511
    512
    513
    0
  output: |
    7
    6
    7
    8
    7
    8
    9
    8
    9
    10
    9
    10

- name: first-of-each-length
  input: |
    1
    2
    3
    5
    7
    11
    19
    29
    53
    87
    151
    267
    461
    811
    0
  output: |
    0
    1
    2
    3
    4
    5
    6
    7
    8
    9
    10
    11
    12
    13

# Near the limit, the best way may pass above 1000.
- name: overshoot
  input: |
    1000
    992
    960
    991
    999
    0
  output: |
    12
    11
    11
    12
    13

- name: random
  generate: { seed: 1, size: 1000 }
  output: |
    13
    12
    12
    12
    12
    12
    11
    12
    12
    12

# The fifty n that take the reference longest.
- name: slowest
  input: |
    811
    821
    851
    853
    857
    847
    875
    877
    871
    883
    885
    907
    917
    923
    919
    921
    881
    909
    915
    925
    922
    931
    933
    934
    935
    941
    911
    939
    937
    938
    947
    949
    913
    926
    927
    929
    943
    971
    973
    979
    981
    982
    983
    987
    985
    986
    989
    461
    995
    997
    0
  output: |
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    13
    12
    13
    13
