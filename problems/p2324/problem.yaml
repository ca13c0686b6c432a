title: Knights
source: Luogu P2324
url: https://www.luogu.com.cn/problem/P2324
topic: IDA*, meeting in the middle
order: 7
timeLimit: 1s
memoryLimit: 256MiB
sizes: { min: 0, max: 17, stressMax: 16 }
subcases:
  framing: count
  inputLines: 5
