image: sprites/lever.png
frame_size: [16, 16]
clips:
  - {name: rest, frames: [0]}
  - name: pulled
    frames: [1, 2]
    duration: 80
    mode: once
