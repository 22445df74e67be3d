image: tilesets/highland.png
tile_size: [14, 14]
margin: 1
spacing: 2
color_key: "#ff00ff"
draw_offset: [1, -1]
fields:
  - {key: cost, type: int}
values:
  cost: 2
