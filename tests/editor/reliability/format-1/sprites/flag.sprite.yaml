image: sprites/flag.png
frame_size: [24, 32]
clips:
  - {name: wave, frames: [0, 1, 2, 3], duration: 140}
