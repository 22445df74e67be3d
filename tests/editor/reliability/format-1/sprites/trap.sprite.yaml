image: sprites/trap.png
frame_size: [16, 16]
clips:
  - {name: down, frames: [0]}
  - {name: warn, frames: [1]}
  - name: up
    frames: [2, 3]
    duration: 40
    mode: once
