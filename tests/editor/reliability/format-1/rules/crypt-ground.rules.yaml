tileset: crypt
groups:
  - name: Pool
    rules:
      - name: Upper corner
        pattern:
          - [0, -5, 0]
          - [-5, 5, 0]
          - [0, 0, 0]
        tiles:
          - {tile: [0, 4]}
        mirror_x: true
      - name: Lower corner
        pattern:
          - [0, 0, 0]
          - [-5, 5, 0]
          - [0, -5, 0]
        tiles:
          - {tile: [0, 6]}
        mirror_x: true
      - name: Upper rim
        pattern:
          - [0, -5, 0]
          - [0, 5, 0]
          - [0, 0, 0]
        tiles:
          - {tile: [1, 4]}
      - name: Lower rim
        pattern:
          - [0, 0, 0]
          - [0, 5, 0]
          - [0, -5, 0]
        tiles:
          - {tile: [1, 6]}
      - name: Side rim
        pattern:
          - [0, 0, 0]
          - [-5, 5, 0]
          - [0, 0, 0]
        tiles:
          - {tile: [0, 5]}
        mirror_x: true
      - name: Water
        pattern:
          - [5]
        tiles:
          - {tile: [1, 5]}
  - name: Courtyard
    rules:
      - name: Grass from above
        pattern:
          - [0, 2, 0]
          - [0, 3, 0]
          - [0, 0, 0]
        tiles:
          - {tile: [6, 3]}
        mirror_y: true
        stop: false
      - name: Grass from the side
        pattern:
          - [0, 0, 0]
          - [2, 3, 0]
          - [0, 0, 0]
        tiles:
          - {tile: [7, 3]}
        mirror_x: true
        stop: false
      - name: Flowers
        pattern:
          - [2]
        tiles:
          - {tile: [5, 3]}
        chance: 0.15
      - name: Grass
        pattern:
          - [2]
        tiles:
          - {tile: [3, 3]}
          - {tile: [4, 3]}
      - name: Mossy cobbles
        pattern:
          - [3]
        tiles:
          - {tile: [2, 3]}
        chance: 0.12
      - name: Cobbles
        pattern:
          - [3]
        tiles:
          - {tile: [0, 3]}
          - {tile: [1, 3]}
  - name: Indoors
    rules:
      - name: Rug
        pattern:
          - [0, 0, 0]
          - [-4, 4, 0]
          - [0, 0, 0]
        tiles:
          - {tile: [3, 4]}
        mirror_x: true
      - name: Litter
        pattern:
          - [1]
        tiles:
          - {tile: [6, 4]}
          - {tile: [7, 4]}
          - {tile: [7, 4]}
          - {tile: [7, 4]}
        chance: 0.05
        stop: false
      - name: Worn flagstones
        pattern:
          - [1]
        tiles:
          - {tile: [6, 0]}
          - {tile: [7, 0]}
        chance: 0.1
      - name: Flagstones
        pattern:
          - [1]
        tiles:
          - {tile: [0, 0]}
          - {tile: [1, 0]}
          - {tile: [2, 0]}
          - {tile: [3, 0]}
          - {tile: [4, 0]}
          - {tile: [5, 0]}
