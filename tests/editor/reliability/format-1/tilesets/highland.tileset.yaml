image: tilesets/highland.png
tile_size: [16, 16]
terrain_sets:
  - name: Ground
    kind: mixed
    terrains:
      - {name: Earth, color: "#87b545"}
    tiles:
      - {tile: [0, 0], marks: [0, 0, 1, 1, 1, 0, 0, 0, 1]}
      - {tile: [1, 0], marks: [0, 0, 1, 1, 1, 1, 1, 0, 1]}
      - {tile: [2, 0], marks: [0, 0, 0, 0, 1, 1, 1, 0, 1]}
      - {tile: [3, 0], marks: [0, 0, 0, 0, 1, 0, 0, 0, 1]}
      - {tile: [4, 0], marks: [0, 0, 1, 0, 1, 0, 0, 0, 1]}
      - {tile: [5, 0], marks: [0, 0, 1, 0, 1, 0, 1, 0, 1]}
      - {tile: [6, 0], marks: [0, 0, 0, 0, 1, 0, 1, 0, 1]}
      - {tile: [7, 0], marks: [0, 0, 1, 1, 1, 0, 1, 0, 1]}
      - {tile: [8, 0], marks: [0, 0, 1, 0, 1, 1, 1, 0, 1]}
      - {tile: [9, 0], marks: [1, 1, 1, 0, 1, 1, 1, 1, 1]}
      - {tile: [10, 0], marks: [1, 1, 1, 1, 1, 0, 1, 1, 1]}
      - {tile: [11, 0], marks: [1, 1, 1, 0, 1, 0, 1, 0, 1]}
      - {tile: [0, 1], marks: [1, 1, 1, 1, 1, 0, 0, 0, 1]}
      - {tile: [1, 1], marks: [1, 1, 1, 1, 1, 1, 1, 1, 1]}
      - {tile: [2, 1], marks: [1, 0, 0, 0, 1, 1, 1, 1, 1]}
      - {tile: [3, 1], marks: [1, 0, 0, 0, 1, 0, 0, 0, 1]}
      - {tile: [4, 1], marks: [1, 0, 1, 0, 1, 0, 0, 0, 1]}
      - {tile: [5, 1], marks: [1, 0, 1, 0, 1, 0, 1, 0, 1]}
      - {tile: [6, 1], marks: [1, 0, 0, 0, 1, 0, 1, 0, 1]}
      - {tile: [7, 1], marks: [1, 1, 1, 0, 1, 0, 0, 0, 1]}
      - {tile: [8, 1], marks: [1, 0, 0, 0, 1, 0, 1, 1, 1]}
      - {tile: [9, 1], marks: [1, 0, 1, 1, 1, 1, 1, 1, 1]}
      - {tile: [10, 1], marks: [1, 1, 1, 1, 1, 1, 1, 0, 1]}
      - {tile: [11, 1], marks: [1, 0, 1, 1, 1, 0, 1, 0, 1]}
      - {tile: [0, 2], marks: [1, 1, 1, 0, 0, 0, 0, 0, 1]}
      - {tile: [1, 2], marks: [1, 1, 1, 0, 0, 0, 1, 1, 1]}
      - {tile: [2, 2], marks: [1, 0, 0, 0, 0, 0, 1, 1, 1]}
      - {tile: [3, 2], marks: [1, 0, 0, 0, 0, 0, 0, 0, 1]}
      - {tile: [4, 2], marks: [1, 0, 1, 0, 0, 0, 0, 0, 1]}
      - {tile: [5, 2], marks: [1, 0, 1, 0, 0, 0, 1, 0, 1]}
      - {tile: [6, 2], marks: [1, 0, 0, 0, 0, 0, 1, 0, 1]}
      - {tile: [7, 2], marks: [1, 0, 1, 1, 1, 0, 0, 0, 1]}
      - {tile: [8, 2], marks: [1, 0, 0, 0, 1, 1, 1, 0, 1]}
      - {tile: [9, 2], marks: [1, 1, 1, 0, 1, 1, 1, 0, 1]}
      - {tile: [10, 2], marks: [1, 0, 1, 1, 1, 0, 1, 1, 1]}
      - {tile: [0, 3], marks: [0, 0, 1, 0, 0, 0, 0, 0, 1]}
      - {tile: [1, 3], marks: [0, 0, 1, 0, 0, 0, 1, 0, 1]}
      - {tile: [2, 3], marks: [0, 0, 0, 0, 0, 0, 1, 0, 1]}
      - {tile: [3, 3], marks: [0, 0, 0, 0, 0, 0, 0, 0, 1]}
      - {tile: [4, 3], marks: [1, 1, 1, 0, 0, 0, 1, 0, 1]}
      - {tile: [5, 3], marks: [1, 0, 1, 0, 0, 0, 1, 1, 1]}
      - {tile: [6, 3], marks: [1, 1, 1, 0, 1, 0, 1, 1, 1]}
      - {tile: [7, 3], marks: [1, 0, 1, 1, 1, 1, 1, 0, 1]}
      - {tile: [8, 3], marks: [1, 1, 1, 1, 1, 0, 1, 0, 1]}
      - {tile: [9, 3], marks: [1, 0, 1, 0, 1, 1, 1, 1, 1]}
      - {tile: [10, 3], marks: [1, 0, 1, 0, 1, 0, 1, 1, 1]}
      - {tile: [11, 3], marks: [1, 0, 1, 0, 1, 1, 1, 0, 1]}
      - {tile: [0, 4], marks: [1, 1, 1, 1, 1, 1, 1, 1, 1]}
      - {tile: [1, 4], marks: [1, 1, 1, 1, 1, 1, 1, 1, 1]}
      - {tile: [2, 4], marks: [1, 1, 1, 1, 1, 1, 1, 1, 1]}
      - {tile: [3, 4], marks: [0, 0, 1, 1, 1, 1, 1, 0, 1]}
      - {tile: [4, 4], marks: [0, 0, 1, 1, 1, 1, 1, 0, 1]}
tiles:
  - {tile: [0, 0], collision: solid}
  - {tile: [1, 0], collision: solid}
  - {tile: [2, 0], collision: solid}
  - {tile: [3, 0], collision: solid}
  - {tile: [4, 0], collision: solid}
  - {tile: [5, 0], collision: solid}
  - {tile: [6, 0], collision: solid}
  - {tile: [7, 0], collision: solid}
  - {tile: [8, 0], collision: solid}
  - {tile: [9, 0], collision: solid}
  - {tile: [10, 0], collision: solid}
  - {tile: [11, 0], collision: solid}
  - {tile: [0, 1], collision: solid}
  - {tile: [1, 1], collision: solid}
  - {tile: [2, 1], collision: solid}
  - {tile: [3, 1], collision: solid}
  - {tile: [4, 1], collision: solid}
  - {tile: [5, 1], collision: solid}
  - {tile: [6, 1], collision: solid}
  - {tile: [7, 1], collision: solid}
  - {tile: [8, 1], collision: solid}
  - {tile: [9, 1], collision: solid}
  - {tile: [10, 1], collision: solid}
  - {tile: [11, 1], collision: solid}
  - {tile: [0, 2], collision: solid}
  - {tile: [1, 2], collision: solid}
  - {tile: [2, 2], collision: solid}
  - {tile: [3, 2], collision: solid}
  - {tile: [4, 2], collision: solid}
  - {tile: [5, 2], collision: solid}
  - {tile: [6, 2], collision: solid}
  - {tile: [7, 2], collision: solid}
  - {tile: [8, 2], collision: solid}
  - {tile: [9, 2], collision: solid}
  - {tile: [10, 2], collision: solid}
  - {tile: [0, 3], collision: solid}
  - {tile: [1, 3], collision: solid}
  - {tile: [2, 3], collision: solid}
  - {tile: [3, 3], collision: solid}
  - {tile: [4, 3], collision: solid}
  - {tile: [5, 3], collision: solid}
  - {tile: [6, 3], collision: solid}
  - {tile: [7, 3], collision: solid}
  - {tile: [8, 3], collision: solid}
  - {tile: [9, 3], collision: solid}
  - {tile: [10, 3], collision: solid}
  - {tile: [11, 3], collision: solid}
  - {tile: [0, 4], collision: solid, probability: 0.1}
  - {tile: [1, 4], collision: solid, probability: 0.05}
  - {tile: [2, 4], collision: solid, probability: 0.02}
  - {tile: [3, 4], collision: solid, probability: 0.2}
  - {tile: [4, 4], collision: solid, probability: 0.2}
  - tile: [5, 4]
    collision: solid
    shapes:
      - {points: [[0, 16], [16, 0], [16, 16]]}
  - tile: [6, 4]
    collision: solid
    shapes:
      - {points: [[0, 0], [16, 16], [0, 16]]}
  - {tile: [7, 4], collision: solid}
  - {tile: [8, 4], collision: solid}
  - {tile: [9, 4], collision: solid}
  - tile: [0, 5]
    collision: one_way
    shapes:
      - {points: [[0, 0], [16, 0], [16, 5], [0, 5]]}
  - tile: [1, 5]
    collision: one_way
    shapes:
      - {points: [[0, 0], [16, 0], [16, 5], [0, 5]]}
  - tile: [2, 5]
    collision: one_way
    shapes:
      - {points: [[0, 0], [16, 0], [16, 5], [0, 5]]}
  - tile: [3, 5]
    collision: one_way
    shapes:
      - {points: [[0, 0], [16, 0], [16, 5], [0, 5]]}
  - {tile: [4, 5], collision: ladder}
  - {tile: [5, 5], collision: solid}
  - {tile: [6, 5], collision: solid}
