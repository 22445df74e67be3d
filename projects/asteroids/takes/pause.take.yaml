# Nothing happens while the game is paused.
level: space
expect:
  variables:
    rocks: 0
    wave: 1
inputs: |
  5
  2 pause
  600
