image: sprites/frog.png
frame_size: [18, 18]
pivot: [0.5, 0.85]
clips:
  - {name: sit, frames: [0]}
  - {name: leap, frames: [1]}
  - {name: sit_away, frames: [2]}
  - {name: leap_away, frames: [3]}
