image: tilesets/blocks.png
tile_size: [16, 16]
tiles:
  - {tile: [0, 0], collision: solid}
  - {tile: [1, 0], collision: solid}
  - {tile: [2, 0], collision: solid}
  - {tile: [3, 0], collision: solid}
  - {tile: [0, 1], collision: one_way}
  - {tile: [1, 1], collision: one_way}
  - {tile: [2, 1], collision: one_way}
