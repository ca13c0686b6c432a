title: The Unseen Maze
topic: Exploring, interactive
order: 11
timeLimit: 2s
memoryLimit: 256MiB
interactor: interactor.ts
sizes: { min: 2, max: 40, stressMax: 12 }
format: |
  height width
  repeat height:
    row
constraints:
  - 1 <= height, width <= 40
  - row in [.#SX]
  - len(row) = width
  - count(row, "S") = 1
  - count(row, "X") = 1
