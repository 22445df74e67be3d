image: sprites/iron-key.png
frame_size: [16, 14]
clips:
  - {name: float, frames: [0, 1, 2, 3], duration: 200}
