image: tilesets/crypt.png
tile_size: [16, 16]
