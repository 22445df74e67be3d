image: sprites/hero.png
frame_size: [16, 16]
clips:
  - {name: idle, frames: [0, 1, 2, 3], duration: 180}
  - {name: run, frames: [4, 5, 6, 7, 8, 9], duration: 75}
  - {name: jump, frames: [10]}
  - {name: fall, frames: [11]}
  - {name: climb, frames: [12, 13], duration: 140}
