image: sprites/blast.png
frame_size: [40, 40]
pivot: [0.5, 0.5]
clips:
  - name: burst
    frames: [0, 1, 2, 3, 4, 5, 6, 7]
    duration: 50
    mode: once
