image: tilesets/cubes.png
tile_size: [32, 32]
