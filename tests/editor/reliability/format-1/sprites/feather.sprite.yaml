image: sprites/feather.png
frame_size: [14, 16]
clips:
  - {name: float, frames: [0, 1, 2, 3, 4, 5], duration: 140}
