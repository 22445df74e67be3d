format: 1
title: Hopstep
screen_size: [384, 216]
first_level: title
actions:
  - {name: up_right, controls: [up, e, pad_up, stick_up]}
  - {name: down_right, controls: [right, d, pad_right, stick_right]}
  - {name: down_left, controls: [down, a, pad_down, stick_down]}
  - {name: up_left, controls: [left, q, pad_left, stick_left]}
  - {name: pause, controls: [p, pad_start]}
fields:
  - {key: score, type: int}
  - {key: lives, type: int}
  - key: cubes_left
    type: int
    help: Those that do not have the last colour yet.
  - {key: outcome, type: text, help: "Empty, won or lost."}
values:
  lives: 4
