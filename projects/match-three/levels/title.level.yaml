cell_size: [24, 24]
size: [16, 9]
background: "#120c24"
music: glimmer.ogg
layers:
  - id: cavern
    name: Cavern
    kind: image
    image: images/cavern.png
  - id: logo
    name: Logo
    kind: image
    offset: [57, 16]
    image: images/logo.png
  - id: things
    name: Things
    kind: entities
    entities:
      - id: amber
        prefab: gem
        position: [147, 102]
        components:
          sprite:
            clip: amber
      - id: amethyst
        prefab: gem
        position: [267, 102]
        components:
          sprite:
            clip: amethyst
      - id: citrine
        prefab: gem
        position: [177, 102]
        components:
          sprite:
            clip: citrine
      - id: emerald
        prefab: gem
        position: [207, 102]
        components:
          sprite:
            clip: emerald
      - id: menu
        prefab: title
        position: [192, 200]
      - id: ruby
        prefab: gem
        position: [117, 102]
        components:
          sprite:
            clip: ruby
      - id: sapphire
        prefab: gem
        position: [237, 102]
        components:
          sprite:
            clip: sapphire
