size: [2, 1]
origin: [1, 0]
layers:
  - cells:
      - {tileset: highland}
      - {at: [1, 0], tileset: highland, tile: [1, 0]}
