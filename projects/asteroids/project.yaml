format: 1
title: Drift
screen_size: [384, 216]
first_level: title
actions:
  - {name: left, controls: [left, pad_left, stick_left]}
  - {name: right, controls: [right, pad_right, stick_right]}
  - {name: thrust, controls: [up, pad_b, pad_right_trigger]}
  - {name: fire, controls: [space, pad_a]}
  - {name: left, controls: [a], player: 2}
  - {name: right, controls: [d], player: 2}
  - {name: thrust, controls: [w], player: 2}
  - {name: fire, controls: [f], player: 2}
  - {name: pause, controls: [p, pad_start]}
input:
  players: 2
fields:
  - {key: score, type: int, help: Both pilots add to it.}
  - {key: pilots, type: int, help: How many play. The title screen sets it.}
  - {key: spare_ships, type: int, help: The pilots share them.}
  - {key: wave, type: int}
  - {key: rocks, type: int, help: How many are left.}
  - {key: saucers_hit, type: int}
  - {key: outcome, type: text, help: "Empty, won or lost."}
values:
  pilots: 1
