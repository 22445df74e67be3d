image: sprites/wisp.png
frame_size: [14, 22]
clips:
  - {name: idle, frames: [0, 1, 2, 3], duration: 130}
