# Hopping off the edge costs a life.
level: round-1
expect:
  variables:
    lives: 3
    score: 0
inputs: |
  2
  2 up_left
  150
