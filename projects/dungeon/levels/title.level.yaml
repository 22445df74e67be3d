size: [24, 14]
background: "#0c0a14"
music: below.ogg
lighting:
  ambient: "#38365c"
  face_depth: 22
transition:
  seconds: 0.9
  wipe: iris
  color: "#0c0a14"
layers:
  - id: ground
    name: Ground
    kind: values
    blocks_light: false
    legend:
      - {value: 1, name: Flagstones, color: "#9d94a0"}
      - {value: 2, name: Grass, color: "#548a5c"}
      - {value: 3, name: Cobbles, color: "#85909f"}
      - {value: 4, name: Rug, color: "#a03548"}
      - value: 5
        name: Pool
        color: "#2f5a86"
        collision: solid
  - id: floor
    name: Floor
    kind: rules
    collides: false
    source: ground
    rules: ground
  - id: walls
    name: Walls
    kind: values
    legend:
      - value: 1
        name: Wall
        color: "#8a86a6"
        collision: solid
  - id: masonry
    name: Masonry
    kind: rules
    collides: false
    source: walls
    rules: walls
  - id: things
    name: Things
    kind: entities
    depth_sort: true
    entities:
      - id: barrel8
        prefab: barrel
        position: [20, 116]
      - id: brazier0
        prefab: brazier
        position: [104, 140]
      - id: brazier1
        prefab: brazier
        position: [280, 140]
      - id: gem9
        prefab: gem
        position: [362, 124]
      - id: hero
        position: [192, 190]
        components:
          sprite:
            sprite: hero
            clip: idle_up
            lit: emissive
      - id: menu
        prefab: title
        position: [192, 112]
      - id: pillar4
        prefab: pillar
        position: [56, 176]
      - id: pillar5
        prefab: pillar
        position: [328, 176]
      - id: statue6
        prefab: statue
        position: [136, 108]
      - id: statue7
        prefab: statue
        position: [248, 108]
      - id: torch2
        prefab: torch
        position: [40, 94]
      - id: torch3
        prefab: torch
        position: [344, 94]
  - id: logo
    name: Logo
    kind: entities
    entities:
      - id: logo
        position: [194, 70]
        components:
          sprite:
            sprite: logo
            lit: emissive
