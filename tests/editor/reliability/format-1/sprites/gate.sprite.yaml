image: sprites/gate.png
frame_size: [16, 48]
clips:
  - {name: locked, frames: [0]}
  - {name: plain, frames: [1]}
