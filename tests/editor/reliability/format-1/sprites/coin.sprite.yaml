image: sprites/coin.png
frame_size: [12, 12]
clips:
  - {name: spin, frames: [0, 1, 2, 3, 4, 5], duration: 110}
