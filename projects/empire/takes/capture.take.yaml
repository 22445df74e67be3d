# Riders find a free city, and take it in the next turn.
level: world
expect:
  variables:
    cities: 2
    turn: 2
inputs: |
  5
  1 @240,135
  2 pointer:down
  50
  1 @300,198
  2 pointer:down
  50
  1 @441,258
  2 pointer:down
  60
  1 @300,198
  2 pointer:down
  50
  1 @372,238
  2 pointer:down
  70
