cell_size: [24, 24]
size: [16, 9]
background: "#120c24"
music: glimmer.ogg
layers:
  - id: cavern
    name: Cavern
    kind: image
    image: images/cavern.png
  - id: board
    name: Board
    offset: [0, 12]
  - id: things
    name: Things
    kind: entities
    entities:
      - id: ending
        prefab: ending
        name: ending
        position: [32, 16]
      - id: pause
        prefab: pause
        position: [16, 16]
      - id: table
        prefab: table
        position: [72, 108]
        values:
          kinds: 6
          moves: 30
          target: 1200
