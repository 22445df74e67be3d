grid: hexagonal
cell_size: [24, 28]
hex_side: 14
size: [22, 16]
background: "#1c4478"
music: banners.ogg
layers:
  - id: terrain
    name: Terrain
    kind: values
    legend:
      - {value: 1, name: Sea, color: "#1c4478"}
      - {value: 2, name: Shallows, color: "#3890b8"}
      - {value: 3, name: Sand, color: "#e0cc8c"}
      - {value: 4, name: Grass, color: "#70b450"}
      - {value: 5, name: Forest, color: "#2f7c40"}
      - {value: 6, name: Hills, color: "#a89c94"}
  - id: land
    name: Land
    kind: rules
    source: terrain
    rules: land
  - id: things
    name: Things
    kind: entities
    depth_sort: true
    entities:
      - id: menu
        prefab: title
        position: [264, 188]
      - id: p0
        position: [156, 182]
        components:
          sprite:
            sprite: city
            clip: blue
      - id: p1
        position: [192, 161]
        components:
          sprite:
            sprite: soldier
            clip: blue
      - id: p2
        position: [156, 224]
        components:
          sprite:
            sprite: rider
            clip: blue
      - id: p3
        position: [372, 182]
        components:
          sprite:
            sprite: city
            clip: red
      - id: p4
        position: [360, 161]
        components:
          sprite:
            sprite: soldier
            clip: red
      - id: p5
        position: [372, 224]
        components:
          sprite:
            sprite: soldier
            clip: red
      - id: p6
        position: [60, 266]
        components:
          sprite:
            sprite: galley
            clip: blue
      - id: p7
        position: [468, 266]
        components:
          sprite:
            sprite: galley
            clip: gold
  - id: logo
    name: Logo
    kind: image
    offset: [90, 54]
    image: images/logo.png
