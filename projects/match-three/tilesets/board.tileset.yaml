image: tilesets/board.png
tile_size: [24, 24]
tiles:
  - tile: [2, 0]
    values:
      locked: true
fields:
  - {key: locked, type: bool, help: The gem that starts here is locked.}
