image: sprites/potion.png
frame_size: [10, 10]
