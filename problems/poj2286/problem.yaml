title: The Rotation Game
source: POJ 2286
url: http://poj.org/problem?id=2286
topic: IDA*, pruning
order: 6
timeLimit: 15s
memoryLimit: 150000KiB
sizes: { min: 0, max: 13, stressMax: 9 }
format: |
  repeat t until 0:
    symbol[24]
constraints:
  - 1 <= t <= 30
  - 1 <= symbol <= 3
  - count(symbol, 1) = 8
  - count(symbol, 2) = 8
subcases:
  outputLines: 2
