title: Eight
source: POJ 1077
url: http://poj.org/problem?id=1077
topic: A*
order: 3
timeLimit: 1s
memoryLimit: 128MiB
checker: checker.ts
sizes: { min: 0, max: 31 }
