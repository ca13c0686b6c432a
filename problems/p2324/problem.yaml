title: Knights
source: Luogu P2324
url: https://www.luogu.com.cn/problem/P2324
topic: IDA*, meeting in the middle
order: 7
timeLimit: 1s
memoryLimit: 256MiB
sizes: { min: 0, max: 17, stressMax: 16 }
format: |
  t
  repeat t:
    repeat 5:
      row
constraints:
  - 1 <= t <= 10
  - row in [01*]
  - len(row) = 5
  - count(row, "0") = 12
  - count(row, "1") = 12
