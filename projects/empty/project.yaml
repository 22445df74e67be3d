format: 1
title: Untitled
screen_size: [384, 216]
first_level: level-1
actions:
  - {name: left, controls: [left, a, pad_left, stick_left]}
  - {name: right, controls: [right, d, pad_right, stick_right]}
  - {name: up, controls: [up, w, pad_up, stick_up]}
  - {name: down, controls: [down, s, pad_down, stick_down]}
  - {name: jump, controls: [space, z, pad_a]}
  - {name: dash, controls: [shift, x, pad_x]}
fields:
  - {key: score, type: int, help: Coins add to it.}
