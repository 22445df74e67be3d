image: sprites/snake.png
frame_size: [20, 30]
pivot: [0.5, 0.9]
clips:
  - {name: sit, frames: [0]}
  - {name: leap, frames: [1]}
