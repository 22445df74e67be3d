image: sprites/keeper.png
frame_size: [14, 22]
clips:
  - {name: float, frames: [0, 1, 2, 3], duration: 260}
