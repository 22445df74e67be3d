image: sprites/lock.png
frame_size: [24, 24]
pivot: [0.5, 0.5]
clips:
  - {name: shut, frames: [0]}
