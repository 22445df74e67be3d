format: 1
title: The Last Ember
screen_size: [384, 216]
first_level: title
actions:
  - {name: left, controls: [left, a, pad_left, stick_left]}
  - {name: right, controls: [right, d, pad_right, stick_right]}
  - {name: up, controls: [up, w, pad_up, stick_up]}
  - {name: down, controls: [down, s, pad_down, stick_down]}
  - {name: throw, controls: [space, z, pad_a]}
  - {name: interact, controls: [e, x, pad_x]}
  - {name: pause, controls: [p, pad_start]}
fields:
  - {key: gems, type: int, help: How many the player has found.}
  - {key: iron_key, type: bool, help: It opens the east maze.}
  - {key: gold_key, type: bool, help: It opens the vault.}
  - {key: lives, type: int, help: The game is over at none.}
values:
  lives: 5
