grid: isometric
cell_size: [32, 48]
size: [7, 7]
background: "#1c1238"
music: spring.ogg
layers:
  - id: sky
    name: Sky
    kind: image
    offset: [-192, -12]
    image: images/sky.png
  - id: cubes
    name: Cubes
    offset: [-64, 72]
  - id: logo
    name: Logo
    kind: image
    offset: [-135, 0]
    image: images/logo.png
  - id: things
    name: Things
    kind: entities
    entities:
      - id: ball
        position: [-16, 168]
        components:
          sprite:
            sprite: ball
      - id: frog
        position: [-64, 96]
        components:
          sprite:
            sprite: frog
      - id: menu
        prefab: title
        position: [0, 116]
      - id: snake
        position: [-96, 144]
        components:
          sprite:
            sprite: snake
