image: sprites/gem.png
frame_size: [8, 10]
clips:
  - {name: shine, frames: [0, 1], duration: 420}
