title: DNA Sequence
source: HDU 1560
url: https://acm.hdu.edu.cn/showproblem.php?pid=1560
topic: A stronger estimate
order: 9
timeLimit: 5s
memoryLimit: 128MiB
sizes: { min: 1, max: 40, stressMax: 30 }
format: |
  t
  repeat t:
    n
    repeat n:
      strand
constraints:
  - 1 <= t <= 100
  - 1 <= n <= 8
  - strand in [ACGT]
  - 1 <= len(strand) <= 5
