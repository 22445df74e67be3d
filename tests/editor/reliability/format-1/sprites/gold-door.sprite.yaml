image: sprites/gold-door.png
frame_size: [40, 32]
clips:
  - {name: shut, frames: [0]}
  - name: open
    frames: [1, 2, 3, 4, 5]
    duration: 110
    mode: once
