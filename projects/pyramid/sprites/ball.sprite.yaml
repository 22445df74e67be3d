image: sprites/ball.png
frame_size: [16, 16]
pivot: [0.5, 0.85]
clips:
  - {name: sit, frames: [0]}
  - {name: leap, frames: [1]}
