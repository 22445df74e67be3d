image: sprites/barrel.png
frame_size: [12, 14]
