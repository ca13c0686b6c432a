title: The Rotation Game
source: POJ 2286
url: http://poj.org/problem?id=2286
topic: IDA*, pruning
order: 6
timeLimit: 15s
memoryLimit: 150000KiB
sizes: { min: 0, max: 13, stressMax: 9 }
subcases:
  framing: sentinel
  outputLines: 2
