tileset: highland
groups:
  - name: Woodland
    rules:
      - name: Bushes
        pattern:
          - [0, 0, 0]
          - [0, -256, -256]
          - [0, 1, 1]
        tiles:
          - {tile: [4, 9], size: [2, 1]}
        chance: 0.2
        modulo: [2, 1]
      - name: Trees
        pattern:
          - [0, 0, -256, -256, -256, 0, 0]
          - [0, 0, -256, -256, -256, 0, 0]
          - [0, 0, -256, -256, -256, 0, 0]
          - [0, -256, -256, -256, -256, -256, 0]
          - [0, 0, 1, 1, 1, 0, 0]
          - [0, 0, 0, 0, 0, 0, 0]
          - [0, 0, 0, 0, 0, 0, 0]
        tiles:
          - {tile: [9, 6], size: [3, 4]}
        chance: 0.7
        mirror_x: true
        modulo: [4, 1]
        phase: [2, 0]
        pivot: [0.5, 1]
