grid: isometric
cell_size: [32, 48]
size: [7, 7]
background: "#1c1238"
palette: frost
music: spring.ogg
layers:
  - id: sky
    name: Sky
    kind: image
    offset: [-192, -12]
    image: images/sky.png
  - id: behind
    name: Behind
    kind: entities
    entities:
      - id: abyss
        prefab: abyss
        position: [-96, 48]
  - id: cubes
    name: Cubes
  - id: things
    name: Things
    kind: entities
    depth_sort: true
    entities:
      - id: ending
        prefab: ending
        name: ending
        position: [112, 48]
      - id: frog
        prefab: frog
        position: [0, 24]
      - id: pause
        prefab: pause
        position: [96, 48]
      - id: round
        prefab: round
        position: [0, 116]
        values:
          ball_interval: 2.8
          hops: 2
          snake_interval: 13
