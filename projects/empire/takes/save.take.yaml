# Loading goes back to the turn that was saved.
level: world
expect:
  variables:
    turn: 5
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
  2 pause
  3
  2 menu:down
  2
  2 menu:accept
  10
  1 @441,258
  2 pointer:down
  60
  1 @441,258
  2 pointer:down
  60
  1 @441,258
  2 pointer:down
  60
  2 pause
  3
  2 menu:down
  2
  2 menu:down
  2
  2 menu:accept
  10
  1 @441,258
  2 pointer:down
  60
