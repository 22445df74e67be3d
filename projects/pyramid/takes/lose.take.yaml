# The snake finds a frog that sits still.
level: round-1
expect:
  variables:
    lives: 0
    outcome: lost
inputs: |
  5400
