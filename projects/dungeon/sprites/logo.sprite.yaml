image: sprites/logo.png
frame_size: [292, 52]
