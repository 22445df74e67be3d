format: 1
title: Facets
screen_size: [384, 216]
first_level: title
actions:
  - {name: pause, controls: [p, pad_start]}
fields:
  - {key: score, type: int, help: Over all boards.}
  - {key: moves, type: int, help: How many are left on this board.}
  - {key: locks, type: int, help: How many are left on this board.}
  - {key: longest_cascade, type: int}
  - {key: shuffles, type: int}
  - {key: outcome, type: text, help: "Empty, won or lost."}
