title: Remmarguts' Date
source: POJ 2449
url: http://poj.org/problem?id=2449
topic: A* for the k-th walk
order: 10
timeLimit: 4s
memoryLimit: 256MiB
sizes: { min: 1, max: 1000, stressMax: 40 }
format: |
  N M
  repeat M:
    A B L
  S T K
constraints:
  - 1 <= N, K <= 1000
  - 0 <= M <= 10^5
  - 1 <= A, B, S, T <= N
  - 1 <= L <= 100
