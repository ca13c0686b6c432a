title: Eight Puzzle
source: Luogu P1379
url: https://www.luogu.com.cn/problem/P1379
topic: BFS, A*, IDA*
order: 1
timeLimit: 1s
memoryLimit: 128MiB
sizes: { min: 0, max: 30 }
