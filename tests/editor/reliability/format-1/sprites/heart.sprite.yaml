image: sprites/heart.png
frame_size: [12, 13]
clips:
  - {name: float, frames: [0, 1, 2, 3], duration: 160}
