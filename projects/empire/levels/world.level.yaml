grid: hexagonal
cell_size: [24, 28]
hex_side: 14
size: [52, 40]
background: "#1c4478"
music: banners.ogg
fog_of_war:
  active: true
  range: 3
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
      - id: campaign
        prefab: campaign
        position: [624, 420]
      - id: ending
        prefab: ending
        name: ending
        position: [60, 35]
      - id: pause
        prefab: pause
        position: [36, 35]
      - id: works
        prefab: works
        name: works
        position: [84, 35]
