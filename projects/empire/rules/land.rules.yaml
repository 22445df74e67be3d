tileset: land
groups:
  - name: Terrain
    rules:
      - name: Sea
        pattern:
          - [1]
        tiles:
          - {tile: [0, 0]}
      - name: Shallows
        pattern:
          - [2]
        tiles:
          - {tile: [0, 1]}
      - name: Sand
        pattern:
          - [3]
        tiles:
          - {tile: [0, 2]}
          - {tile: [1, 2]}
          - {tile: [2, 2]}
      - name: Grass
        pattern:
          - [4]
        tiles:
          - {tile: [0, 3]}
          - {tile: [1, 3]}
          - {tile: [2, 3]}
      - name: Forest
        pattern:
          - [5]
        tiles:
          - {tile: [0, 4]}
          - {tile: [1, 4]}
          - {tile: [2, 4]}
      - name: Hills
        pattern:
          - [6]
        tiles:
          - {tile: [0, 5]}
          - {tile: [1, 5]}
          - {tile: [2, 5]}
