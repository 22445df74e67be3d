image: sprites/shot.png
frame_size: [6, 6]
pivot: [0.5, 0.5]
clips:
  - {name: ship, frames: [0]}
  - {name: saucer, frames: [1]}
