format: 1
title: Tidemark
screen_size: [480, 270]
first_level: title
actions:
  - {name: left, controls: [left, a]}
  - {name: right, controls: [right, d]}
  - {name: up, controls: [up, w]}
  - {name: down, controls: [down, s]}
  - {name: next_unit, controls: [n, tab]}
  - {name: pause, controls: [p]}
fields:
  - {key: score, type: int}
  - key: rivals
    type: int
    help: How many computer realms there are, 1 or 2.
  - key: blue_mind
    type: enum
    choices: [human, general, random]
    help: Who plays the first realm.
  - {key: turn, type: int}
  - {key: cities, type: int, help: Those of the first realm.}
  - {key: units, type: int, help: Those of the first realm.}
  - {key: outcome, type: text, help: "Empty, won or lost."}
values:
  blue_mind: human
  rivals: 2
