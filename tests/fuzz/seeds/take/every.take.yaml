level: cave
seed: 7
start: [8, 16.5]
variables: {score: 3}
expect:
  goal: true
  by_tick: 70
  variables:
    score: 3
  state: 95e2a034af287c22
inputs: |
  20
  45 right jump @160,90
  # A note
  3 left @-5,7
trace: |
  goal 62
  player 0 k3..Qa
