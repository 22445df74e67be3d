# Five falls end the game, which then stands still.
level: highland
start: [1304, 330]
expect:
  variables:
    lives: 0
inputs: |
  900
