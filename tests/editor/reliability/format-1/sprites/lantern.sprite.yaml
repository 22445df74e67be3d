image: sprites/lantern.png
frame_size: [16, 24]
clips:
  - {name: dark, frames: [0]}
  - {name: lit, frames: [1, 2], duration: 160}
