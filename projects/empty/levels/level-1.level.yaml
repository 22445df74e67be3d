cell_size: [16, 16]
size: [48, 27]
layers:
  - id: ground
    name: Ground
  - id: entities
    name: Entities
    kind: entities
