image: sprites/brazier.png
frame_size: [16, 28]
clips:
  - {name: burn, frames: [0, 1, 2, 3], duration: 110}
