image: tilesets/land.png
tile_size: [24, 28]
tiles:
  - tile: [0, 0]
    animation:
      - {tile: [0, 0], duration: 500}
      - {tile: [1, 0], duration: 500}
      - {tile: [2, 0], duration: 500}
  - tile: [0, 1]
    animation:
      - {tile: [0, 1], duration: 500}
      - {tile: [1, 1], duration: 500}
      - {tile: [2, 1], duration: 500}
