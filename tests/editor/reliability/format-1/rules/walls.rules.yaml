tileset: crypt
groups:
  - name: Coping
    rules:
      - name: North
        pattern:
          - [0, -1, 0]
          - [0, 1, 0]
          - [0, 1, 0]
        tiles:
          - {tile: [2, 2]}
        stop: false
        outside: 1
      - name: South
        pattern:
          - [0, 0, 0, 0, 0]
          - [0, 0, 0, 0, 0]
          - [0, 0, 1, 0, 0]
          - [0, 0, 1, 0, 0]
          - [0, 0, -1, 0, 0]
        tiles:
          - {tile: [4, 2]}
        stop: false
        outside: 1
      - name: Side
        pattern:
          - [0, 0, 0]
          - [-1, 1, 0]
          - [0, 1, 0]
        tiles:
          - {tile: [3, 2]}
        mirror_x: true
        stop: false
        outside: 1
      - name: Side by a face
        pattern:
          - [0, 0, 0]
          - [1, 1, 0]
          - [-1, 1, 0]
        tiles:
          - {tile: [3, 2]}
        mirror_x: true
        stop: false
        outside: 1
      - name: Upper corner
        pattern:
          - [-1, 1, 0]
          - [1, 1, 0]
          - [1, 1, 0]
        tiles:
          - {tile: [5, 2]}
        mirror_x: true
        stop: false
        outside: 1
      - name: Lower corner
        pattern:
          - [0, 0, 0, 0, 0]
          - [0, 0, 0, 0, 0]
          - [0, 1, 1, 0, 0]
          - [0, 1, 1, 0, 0]
          - [0, -1, 1, 0, 0]
        tiles:
          - {tile: [6, 2]}
        mirror_x: true
        stop: false
        outside: 1
  - name: Walls
    rules:
      - name: End of a face
        pattern:
          - [0, 0, 0]
          - [-1, 1, 0]
          - [0, -1, 0]
        tiles:
          - {tile: [7, 2]}
        mirror_x: true
        stop: false
        outside: 1
      - name: Worn face
        pattern:
          - [0, 0, 0]
          - [0, 1, 0]
          - [0, -1, 0]
        tiles:
          - {tile: [3, 1]}
          - {tile: [4, 1]}
        chance: 0.2
        outside: 1
      - name: Face
        pattern:
          - [0, 0, 0]
          - [0, 1, 0]
          - [0, -1, 0]
        tiles:
          - {tile: [0, 1]}
          - {tile: [1, 1]}
          - {tile: [2, 1]}
        outside: 1
      - name: Top
        pattern:
          - [1]
        tiles:
          - {tile: [0, 2]}
          - {tile: [1, 2]}
  - name: At their feet
    rules:
      - name: Cobweb
        pattern:
          - [0, 1, 0]
          - [1, -1, 0]
          - [0, 0, 0]
        tiles:
          - {tile: [3, 5]}
        chance: 0.3
        mirror_x: true
        stop: false
        outside: 1
      - name: Shade below
        pattern:
          - [0, 1, 0]
          - [0, -1, 0]
          - [0, 0, 0]
        tiles:
          - {tile: [4, 4]}
        stop: false
        outside: 1
      - name: Shade beside
        pattern:
          - [0, 0, 0]
          - [1, -1, 0]
          - [0, 0, 0]
        tiles:
          - {tile: [5, 4]}
        mirror_x: true
        stop: false
        outside: 1
