cell_size: [16, 16]
size: [24, 14]
background: "#46556a"
music: open-air.ogg
layers:
  - id: sky
    name: Sky
    kind: image
    locked: true
    parallax: [0, 0]
    image: images/sky.png
    repeat_x: true
  - id: far_hills
    name: Far hills
    kind: image
    locked: true
    offset: [0, 12]
    parallax: [0.15, 0.12]
    image: images/far-hills.png
    repeat_x: true
  - id: near_hills
    name: Near hills
    kind: image
    locked: true
    offset: [0, 40]
    parallax: [0.35, 0.25]
    image: images/near-hills.png
    repeat_x: true
  - id: trees
    name: Trees
    kind: rules
    collides: false
    source: ground
    rules: trees
    seed: 1
  - id: plants
    name: Plants
    kind: rules
    collides: false
    source: ground
    rules: plants
    seed: 1
  - id: entities
    name: Entities
    kind: entities
    entities:
      - id: coin0
        position: [288, 150]
        components:
          sprite:
            sprite: coin
      - id: coin1
        position: [304, 140]
        components:
          sprite:
            sprite: coin
      - id: coin2
        position: [320, 136]
        components:
          sprite:
            sprite: coin
      - id: flag
        position: [352, 144]
        components:
          sprite:
            sprite: flag
      - id: hero
        position: [104, 160]
        components:
          sprite:
            sprite: hero
            clip: idle
      - id: menu
        prefab: title
        position: [192, 112]
      - id: owl
        position: [24, 144]
        components:
          sprite:
            sprite: owl
  - id: earth
    name: Ground tiles
    kind: rules
    source: ground
    rules: ground
  - id: ground
    name: Ground
    kind: values
    visible: true
    legend:
      - value: 1
        name: Earth
        color: "#9a6247"
        collision: solid
      - value: 2
        name: Stone
        color: "#b5a39c"
        collision: solid
      - value: 3
        name: Rising slope
        color: "#87b545"
        collision: none
      - value: 4
        name: Falling slope
        color: "#4f8f45"
        collision: none
      - value: 5
        name: Loose earth
        color: "#e0a040"
        collision: solid
  - id: logo
    name: Logo
    kind: image
    offset: [46, 12]
    image: images/logo.png
