image: sprites/skeleton.png
frame_size: [16, 19]
clips:
  - {name: idle_down, frames: [0, 1], duration: 520}
  - {name: walk_down, frames: [2, 3, 4, 5], duration: 170}
  - {name: idle, frames: [6, 7], duration: 520}
  - {name: walk, frames: [8, 9, 10, 11], duration: 170}
  - {name: idle_up, frames: [12, 13], duration: 520}
  - {name: walk_up, frames: [14, 15, 16, 17], duration: 170}
