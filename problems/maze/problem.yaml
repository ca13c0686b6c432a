title: The Unseen Maze
topic: Exploring, interactive
order: 11
timeLimit: 2s
memoryLimit: 256MiB
interactor: interactor.ts
sizes: { min: 2, max: 40, stressMax: 12 }
