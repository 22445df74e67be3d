# A city builds soldiers in three turns.
level: world
expect:
  variables:
    turn: 4
    units: 2
inputs: |
  5
  1 @441,258
  2 pointer:down
  60
  1 @441,258
  2 pointer:down
  60
  1 @441,258
  2 pointer:down
  60
