image: sprites/sparkle.png
frame_size: [16, 16]
clips:
  - name: burst
    frames: [0, 1, 2, 3, 4]
    duration: 60
    mode: once
