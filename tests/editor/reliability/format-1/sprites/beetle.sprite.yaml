image: sprites/beetle.png
frame_size: [16, 16]
clips:
  - {name: walk, frames: [0, 1, 2, 3], duration: 120}
  - name: squashed
    frames: [4]
    duration: 450
    mode: once
