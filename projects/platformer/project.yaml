format: 1
title: Highland
screen_size: [384, 216]
first_level: title
actions:
  - {name: left, controls: [left, a, pad_left, stick_left]}
  - {name: right, controls: [right, d, pad_right, stick_right]}
  - {name: up, controls: [up, w, pad_up, stick_up]}
  - {name: down, controls: [down, s, pad_down, stick_down]}
  - {name: jump, controls: [space, z, pad_a]}
  - {name: interact, controls: [e, x, pad_x]}
  - {name: pause, controls: [p, pad_start]}
fields:
  - {key: score, type: int, help: Coins and beetles add to it.}
  - {key: keys, type: int, help: How many the player carries.}
  - {key: has_feather, type: bool, help: The owl has given one.}
  - {key: lives, type: int, help: The game is over at none.}
values:
  lives: 5
