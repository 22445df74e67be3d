image: sprites/key.png
frame_size: [16, 14]
clips:
  - {name: float, frames: [0, 1, 2, 3, 4, 5, 6, 7], duration: 110}
