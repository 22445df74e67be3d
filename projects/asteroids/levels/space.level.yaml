cell_size: [8, 8]
size: [48, 27]
background: "#080714"
music: far-out.ogg
gravity: 0
layers:
  - id: sky
    name: Space
    kind: image
    image: images/space.png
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
      - id: waves
        prefab: waves
        position: [192, 108]
