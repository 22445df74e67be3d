tileset: highland
groups:
  - name: Slopes
    rules:
      - name: Rising
        pattern:
          - [3]
        tiles:
          - {tile: [5, 4]}
      - name: Falling
        pattern:
          - [4]
        tiles:
          - {tile: [6, 4]}
      - name: Under a rising slope
        pattern:
          - [0, 3, 0]
          - [0, 1, 0]
          - [0, 0, 0]
        tiles:
          - {tile: [5, 5]}
      - name: Under a falling slope
        pattern:
          - [0, 4, 0]
          - [0, 1, 0]
          - [0, 0, 0]
        tiles:
          - {tile: [6, 5]}
  - name: Ruins
    rules:
      - name: Mossy top
        pattern:
          - [0, -256, 0]
          - [0, 2, 0]
          - [0, 0, 0]
        tiles:
          - {tile: [9, 4]}
      - name: Carved block
        pattern:
          - [2]
        tiles:
          - {tile: [7, 4]}
        chance: 0.2
      - name: Bricks
        pattern:
          - [2]
        tiles:
          - {tile: [8, 4]}
  - name: Secrets
    rules:
      - name: Cracks in loose earth
        pattern:
          - [0, 0, 0]
          - [-256, 5, 0]
          - [0, 0, 0]
        tiles:
          - {tile: [9, 5]}
        mirror_x: true
        stop: false
  - name: Edges and corners
    rules:
      - name: Top left corner
        pattern:
          - [0, -256, 0]
          - [-256, 256, 256]
          - [0, 256, 256]
        tiles:
          - {tile: [0, 0]}
      - name: Top, overgrown
        pattern:
          - [0, -256, 0]
          - [256, 256, 256]
          - [256, 256, 256]
        tiles:
          - {tile: [3, 4]}
          - {tile: [4, 4]}
        chance: 0.25
      - name: Top
        pattern:
          - [0, -256, 0]
          - [256, 256, 256]
          - [256, 256, 256]
        tiles:
          - {tile: [1, 0]}
      - name: Top right corner
        pattern:
          - [0, -256, 0]
          - [256, 256, -256]
          - [256, 256, 0]
        tiles:
          - {tile: [2, 0]}
      - name: Left side
        pattern:
          - [0, 256, 256]
          - [-256, 256, 256]
          - [0, 256, 256]
        tiles:
          - {tile: [0, 1]}
      - name: Right side
        pattern:
          - [256, 256, 0]
          - [256, 256, -256]
          - [256, 256, 0]
        tiles:
          - {tile: [2, 1]}
      - name: Bottom left corner
        pattern:
          - [0, 256, 256]
          - [-256, 256, 256]
          - [0, -256, 0]
        tiles:
          - {tile: [0, 2]}
      - name: Underside
        pattern:
          - [256, 256, 256]
          - [256, 256, 256]
          - [0, -256, 0]
        tiles:
          - {tile: [1, 2]}
      - name: Bottom right corner
        pattern:
          - [256, 256, 0]
          - [256, 256, -256]
          - [0, -256, 0]
        tiles:
          - {tile: [2, 2]}
  - name: Ledges and columns
    rules:
      - name: Top of a column
        pattern:
          - [0, -256, 0]
          - [-256, 256, -256]
          - [0, 256, 0]
        tiles:
          - {tile: [3, 0]}
      - name: Column
        pattern:
          - [0, 256, 0]
          - [-256, 256, -256]
          - [0, 256, 0]
        tiles:
          - {tile: [3, 1]}
      - name: Foot of a column
        pattern:
          - [0, 256, 0]
          - [-256, 256, -256]
          - [0, -256, 0]
        tiles:
          - {tile: [3, 2]}
      - name: Left end of a ledge
        pattern:
          - [0, -256, 0]
          - [-256, 256, 256]
          - [0, -256, 0]
        tiles:
          - {tile: [0, 3]}
      - name: Ledge
        pattern:
          - [0, -256, 0]
          - [256, 256, 256]
          - [0, -256, 0]
        tiles:
          - {tile: [1, 3]}
      - name: Right end of a ledge
        pattern:
          - [0, -256, 0]
          - [256, 256, -256]
          - [0, -256, 0]
        tiles:
          - {tile: [2, 3]}
      - name: Lone block
        pattern:
          - [0, -256, 0]
          - [-256, 256, -256]
          - [0, -256, 0]
        tiles:
          - {tile: [3, 3]}
  - name: Inner corners
    rules:
      - name: Notched bottom left
        pattern:
          - [256, 256, 256]
          - [256, 256, 256]
          - [-256, 256, 256]
        tiles:
          - {tile: [10, 0]}
      - name: Notched bottom right
        pattern:
          - [256, 256, 256]
          - [256, 256, 256]
          - [256, 256, -256]
        tiles:
          - {tile: [9, 0]}
      - name: Notched top left
        pattern:
          - [-256, 256, 256]
          - [256, 256, 256]
          - [256, 256, 256]
        tiles:
          - {tile: [10, 1]}
      - name: Notched top right
        pattern:
          - [256, 256, -256]
          - [256, 256, 256]
          - [256, 256, 256]
        tiles:
          - {tile: [9, 1]}
      - name: Bottom left corner, notched top right
        pattern:
          - [0, 256, -256]
          - [-256, 256, 256]
          - [0, -256, 0]
        tiles:
          - {tile: [4, 2]}
      - name: Bottom right corner, notched top left
        pattern:
          - [-256, 256, 0]
          - [256, 256, -256]
          - [0, -256, 0]
        tiles:
          - {tile: [6, 2]}
      - name: Left side, notched bottom right
        pattern:
          - [0, 256, 256]
          - [-256, 256, 256]
          - [0, 256, -256]
        tiles:
          - {tile: [7, 1]}
      - name: Left side, notched top right
        pattern:
          - [0, 256, -256]
          - [-256, 256, 256]
          - [0, 256, 256]
        tiles:
          - {tile: [7, 2]}
      - name: Notched bottom left and top left
        pattern:
          - [-256, 256, 256]
          - [256, 256, 256]
          - [-256, 256, 256]
        tiles:
          - {tile: [8, 3]}
      - name: Notched bottom right and bottom left
        pattern:
          - [256, 256, 256]
          - [256, 256, 256]
          - [-256, 256, -256]
        tiles:
          - {tile: [6, 3]}
      - name: Notched bottom right and top left
        pattern:
          - [-256, 256, 256]
          - [256, 256, 256]
          - [256, 256, -256]
        tiles:
          - {tile: [9, 2]}
      - name: Notched top right and bottom left
        pattern:
          - [256, 256, -256]
          - [256, 256, 256]
          - [-256, 256, 256]
        tiles:
          - {tile: [10, 2]}
      - name: Notched top right and bottom right
        pattern:
          - [256, 256, -256]
          - [256, 256, 256]
          - [256, 256, -256]
        tiles:
          - {tile: [9, 3]}
      - name: Notched top right and top left
        pattern:
          - [-256, 256, -256]
          - [256, 256, 256]
          - [256, 256, 256]
        tiles:
          - {tile: [7, 3]}
      - name: Right side, notched bottom left
        pattern:
          - [256, 256, 0]
          - [256, 256, -256]
          - [-256, 256, 0]
        tiles:
          - {tile: [8, 1]}
      - name: Right side, notched top left
        pattern:
          - [-256, 256, 0]
          - [256, 256, -256]
          - [256, 256, 0]
        tiles:
          - {tile: [8, 2]}
      - name: Top left corner, notched bottom right
        pattern:
          - [0, -256, 0]
          - [-256, 256, 256]
          - [0, 256, -256]
        tiles:
          - {tile: [4, 0]}
      - name: Top right corner, notched bottom left
        pattern:
          - [0, -256, 0]
          - [256, 256, -256]
          - [-256, 256, 0]
        tiles:
          - {tile: [6, 0]}
      - name: Top, notched bottom left
        pattern:
          - [0, -256, 0]
          - [256, 256, 256]
          - [-256, 256, 256]
        tiles:
          - {tile: [7, 0]}
      - name: Top, notched bottom right
        pattern:
          - [0, -256, 0]
          - [256, 256, 256]
          - [256, 256, -256]
        tiles:
          - {tile: [8, 0]}
      - name: Underside, notched top left
        pattern:
          - [-256, 256, 256]
          - [256, 256, 256]
          - [0, -256, 0]
        tiles:
          - {tile: [4, 3]}
      - name: Underside, notched top right
        pattern:
          - [256, 256, -256]
          - [256, 256, 256]
          - [0, -256, 0]
        tiles:
          - {tile: [5, 3]}
      - name: Left side, notched top right and bottom right
        pattern:
          - [0, 256, -256]
          - [-256, 256, 256]
          - [0, 256, -256]
        tiles:
          - {tile: [4, 1]}
      - name: Notched bottom right, bottom left and top left
        pattern:
          - [-256, 256, 256]
          - [256, 256, 256]
          - [-256, 256, -256]
        tiles:
          - {tile: [11, 0]}
      - name: Notched top right, bottom left and top left
        pattern:
          - [-256, 256, -256]
          - [256, 256, 256]
          - [-256, 256, 256]
        tiles:
          - {tile: [11, 1]}
      - name: Notched top right, bottom right and bottom left
        pattern:
          - [256, 256, -256]
          - [256, 256, 256]
          - [-256, 256, -256]
        tiles:
          - {tile: [10, 3]}
      - name: Notched top right, bottom right and top left
        pattern:
          - [-256, 256, -256]
          - [256, 256, 256]
          - [256, 256, -256]
        tiles:
          - {tile: [11, 3]}
      - name: Right side, notched bottom left and top left
        pattern:
          - [-256, 256, 0]
          - [256, 256, -256]
          - [-256, 256, 0]
        tiles:
          - {tile: [6, 1]}
      - name: Top, notched bottom right and bottom left
        pattern:
          - [0, -256, 0]
          - [256, 256, 256]
          - [-256, 256, -256]
        tiles:
          - {tile: [5, 0]}
      - name: Underside, notched top right and top left
        pattern:
          - [-256, 256, -256]
          - [256, 256, 256]
          - [0, -256, 0]
        tiles:
          - {tile: [5, 2]}
      - name: Notched at every corner
        pattern:
          - [-256, 256, -256]
          - [256, 256, 256]
          - [-256, 256, -256]
        tiles:
          - {tile: [5, 1]}
  - name: Deep earth
    rules:
      - name: Fossil
        pattern:
          - [256]
        tiles:
          - {tile: [2, 4]}
        chance: 0.012
      - name: Buried stones
        pattern:
          - [256]
        tiles:
          - {tile: [0, 4]}
          - {tile: [0, 4]}
          - {tile: [1, 4]}
        chance: 0.1
      - name: Plain
        pattern:
          - [256]
        tiles:
          - {tile: [1, 1]}
