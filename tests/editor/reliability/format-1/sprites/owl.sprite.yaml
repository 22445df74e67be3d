image: sprites/owl.png
frame_size: [16, 18]
clips:
  - {name: idle, frames: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1], duration: 160}
