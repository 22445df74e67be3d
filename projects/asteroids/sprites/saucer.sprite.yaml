image: sprites/saucer.png
frame_size: [28, 18]
pivot: [0.5, 0.5]
clips:
  - {name: fly, frames: [0, 1, 2], duration: 110}
