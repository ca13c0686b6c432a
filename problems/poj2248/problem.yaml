title: Addition Chains
source: POJ 2248
url: http://poj.org/problem?id=2248
topic: Iterative deepening
order: 4
timeLimit: 1s
memoryLimit: 128MiB
checker: checker.ts
sizes: { min: 1, max: 100 }
format: |
  repeat t until 0:
    n
constraints:
  - 1 <= t <= 1000
  - 1 <= n <= 100
