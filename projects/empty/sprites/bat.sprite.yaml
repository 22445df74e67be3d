image: sprites/bat.png
frame_size: [16, 12]
clips:
  - {name: idle, frames: [0, 1], duration: 160}
