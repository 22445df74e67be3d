image: sprites/tree.png
frame_size: [34, 44]
