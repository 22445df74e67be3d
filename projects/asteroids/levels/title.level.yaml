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
      - id: menu
        prefab: title
        position: [192, 200]
      - id: rock0
        prefab: rock-huge
        position: [58, 140]
      - id: rock1
        prefab: rock-large
        position: [320, 52]
      - id: rock2
        prefab: rock-small
        position: [104, 184]
      - id: rock3
        prefab: rock-small
        position: [36, 40]
      - id: rock4
        prefab: rock-tiny
        position: [280, 130]
      - id: rock5
        prefab: rock-tiny
        position: [120, 110]
      - id: ship
        position: [300, 108]
        components:
          sprite:
            sprite: ship-red
            clip: heading_22
  - id: logo
    name: Logo
    kind: image
    offset: [84, 16]
    image: images/logo.png
