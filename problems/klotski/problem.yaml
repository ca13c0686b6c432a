title: Klotski
topic: Packing a state, symmetry
order: 2
timeLimit: 5s
memoryLimit: 256MiB
sizes: { min: 0, max: 179, stressMax: 60 }
