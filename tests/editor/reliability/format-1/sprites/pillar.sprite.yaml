image: sprites/pillar.png
frame_size: [14, 30]
