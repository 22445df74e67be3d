image: sprites/beetle.png
frame_size: [8, 8]
frame_count: 3
pivot: [0.25, 1]
color_key: "#ff00ff"
clips:
  - {name: idle, frames: [0, 1, 2]}
marks:
  - frame: 1
    boxes:
      - {name: fist, position: [1, 1], size: [4, 4]}
    points:
      - {name: hand, position: [2, 3]}
    events: [step]
