image: sprites/chest.png
frame_size: [20, 18]
clips:
  - {name: shut, frames: [0]}
  - {name: open, frames: [1]}
