image: tilesets/water.png
tile_size: [16, 16]
