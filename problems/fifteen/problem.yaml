title: Fifteen Puzzle
topic: Pattern databases
order: 12
timeLimit: 15s
memoryLimit: 256MiB
sizes: { min: 0, max: 55, stressMax: 32 }
subcases:
  framing: count
groups:
  - name: up-to-35
    points: 30
  - name: up-to-50
    points: 30
    needs: up-to-35
  - name: up-to-55
    points: 40
    needs: up-to-50
