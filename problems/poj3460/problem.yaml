title: Booksort
source: POJ 3460
url: http://poj.org/problem?id=3460
topic: Designing an estimate
order: 8
timeLimit: 15s
memoryLimit: 256MiB
sizes: { min: 1, max: 15, stressMax: 12 }
format: |
  t
  repeat t:
    n
    book[n]
constraints:
  - 1 <= t <= 100
  - 1 <= n <= 15
  - permutation(book)
