image: sprites/marker.png
frame_size: [24, 28]
pivot: [0.5, 0.5]
clips:
  - {name: reach, frames: [0]}
  - {name: chosen, frames: [1]}
  - {name: target, frames: [2]}
