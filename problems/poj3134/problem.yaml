title: Power Calculus
source: POJ 3134
url: http://poj.org/problem?id=3134
topic: Deepening with a bound
order: 5
timeLimit: 5s
memoryLimit: 128MiB
sizes: { min: 1, max: 1000 }
format: |
  repeat t until 0:
    n
constraints:
  - 1 <= t <= 1000
  - 1 <= n <= 1000
