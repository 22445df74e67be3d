image: sprites/galley.png
frame_size: [24, 22]
pivot: [0.5, 0.62]
clips:
  - {name: blue, frames: [0]}
  - {name: red, frames: [1]}
  - {name: gold, frames: [2]}
