tileset: highland
groups:
  - name: Hanging
    rules:
      - name: Vines
        pattern:
          - [0, 1, 0]
          - [0, -256, 0]
          - [0, -256, 0]
        tiles:
          - {tile: [7, 5]}
          - {tile: [8, 5]}
        chance: 0.6
  - name: On the ground
    rules:
      - name: Mushrooms in caves
        pattern:
          - [0, 0, 0, 256, 0, 0, 0]
          - [0, 0, 0, 0, 0, 0, 0]
          - [0, 0, 0, 0, 0, 0, 0]
          - [0, 0, 0, -256, 0, 0, 0]
          - [0, 0, 0, 1, 0, 0, 0]
          - [0, 0, 0, 0, 0, 0, 0]
          - [0, 0, 0, 0, 0, 0, 0]
        tiles:
          - {tile: [4, 6]}
        chance: 0.6
      - name: Flowers
        pattern:
          - [0, 0, 0]
          - [0, -256, 0]
          - [0, 1, 0]
        tiles:
          - {tile: [2, 6]}
          - {tile: [3, 6]}
        chance: 0.22
        scatter: [2, 0]
      - name: Stones
        pattern:
          - [0, 0, 0]
          - [0, -256, 0]
          - [0, 1, 0]
        tiles:
          - {tile: [5, 6]}
          - {tile: [6, 6]}
          - {tile: [6, 6]}
        chance: 0.08
      - name: Grass
        pattern:
          - [0, 0, 0]
          - [0, -256, 0]
          - [0, 1, 0]
        tiles:
          - {tile: [0, 6]}
          - {tile: [1, 6]}
        chance: 0.5
        scatter: [2, 0]
