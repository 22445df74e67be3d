format: 1
title: Format 1
screen_size: [384, 216]
scaling: smooth
collision:
  layers: [ghosts, shots]
  apart:
    - {a: ghosts, b: shots}
first_level: highland
full_screen: true
actions:
  - {name: left, controls: [left, a, pad_left, stick_left]}
  - {name: right, controls: [right, d, pad_right, stick_right]}
  - {name: up, controls: [up, w, pad_up, stick_up]}
  - {name: down, controls: [down, s, pad_down, stick_down]}
  - {name: jump, controls: [space, z, pad_a]}
  - {name: interact, controls: [e, x, pad_x]}
  - {name: pause, controls: [p, pad_start]}
  - {name: throw, controls: [c]}
input:
  players: 2
  first_controller: 2
  stick_threshold: 0.4
  dead_zone: 0.1
  repeat_delay: 0.5
  repeat_rate: 10
  record_takes: false
audio:
  master: 0.9
  music: 0.8
  effects: 0.7
  buses:
    - {name: voices, volume: 0.5}
  music_fade: 2
fields:
  - {key: score, type: int, help: Coins and beetles add to it.}
  - {key: keys, type: int, help: How many the player carries.}
  - {key: has_feather, type: bool, help: The owl has given one.}
  - {key: gems, type: int, help: How many the player has found.}
  - {key: iron_key, type: bool, help: It opens the east maze.}
  - {key: gold_key, type: bool, help: It opens the vault.}
values:
  keys: 0
