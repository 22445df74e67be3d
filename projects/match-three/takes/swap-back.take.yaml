# A swap that makes no line costs no move.
level: square
expect:
  variables:
    moves: 15
    score: 0
inputs: |
  5
  2 @180,72 pointer:down
  2 @204,72 pointer:down
  60
