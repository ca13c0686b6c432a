title: Eight
source: POJ 1077
url: http://poj.org/problem?id=1077
topic: A*
order: 3
timeLimit: 1s
memoryLimit: 128MiB
checker: checker.ts
sizes: { min: 0, max: 31 }
format: |
  tile[9]
constraints:
  - tile in {1, 2, 3, 4, 5, 6, 7, 8, x}
  - distinct(tile)
