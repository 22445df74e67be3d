image: sprites/bat.png
frame_size: [22, 14]
clips:
  - {name: hang, frames: [3]}
  - {name: flap, frames: [0, 1, 2, 1], duration: 80}
