image: sprites/ship-red.png
frame_size: [24, 24]
pivot: [0.5, 0.5]
clips:
  - {name: heading_0, frames: [0]}
  - {name: heading_1, frames: [1]}
  - {name: heading_2, frames: [2]}
  - {name: heading_3, frames: [3]}
  - {name: heading_4, frames: [4]}
  - {name: heading_5, frames: [5]}
  - {name: heading_6, frames: [6]}
  - {name: heading_7, frames: [7]}
  - {name: heading_8, frames: [8]}
  - {name: heading_9, frames: [9]}
  - {name: heading_10, frames: [10]}
  - {name: heading_11, frames: [11]}
  - {name: heading_12, frames: [12]}
  - {name: heading_13, frames: [13]}
  - {name: heading_14, frames: [14]}
  - {name: heading_15, frames: [15]}
  - {name: heading_16, frames: [16]}
  - {name: heading_17, frames: [17]}
  - {name: heading_18, frames: [18]}
  - {name: heading_19, frames: [19]}
  - {name: heading_20, frames: [20]}
  - {name: heading_21, frames: [21]}
  - {name: heading_22, frames: [22]}
  - {name: heading_23, frames: [23]}
