image: sprites/statue.png
frame_size: [16, 32]
