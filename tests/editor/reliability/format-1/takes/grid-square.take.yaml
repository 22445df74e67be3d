level: grid-square
start: [192, 112]
seed: 7
variables:
  score: 2
expect:
  no_deaths: true
  variables:
    iron_key: false
inputs: |
  60 right
  30 down interact @40,50
  150 up
  60 left
