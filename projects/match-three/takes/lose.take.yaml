# The moves run out while a lock is left.
level: hourglass
seed: 3
expect:
  variables:
    moves: 0
    outcome: lost
inputs: |
  2
  1 @228,24 pointer:down
  1 @252,24 pointer:down
  142
  1 @276,48 pointer:down
  1 @300,48 pointer:down
  170
  1 @204,24 pointer:down
  1 @228,24 pointer:down
  80
  1 @228,120 pointer:down
  1 @252,120 pointer:down
  55
  1 @228,24 pointer:down
  1 @228,48 pointer:down
  45
  1 @252,24 pointer:down
  1 @252,48 pointer:down
  45
  1 @228,24 pointer:down
  1 @228,48 pointer:down
  45
  1 @276,24 pointer:down
  1 @276,48 pointer:down
  45
  1 @228,72 pointer:down
  1 @252,72 pointer:down
  55
  1 @228,48 pointer:down
  1 @252,48 pointer:down
  55
  1 @228,24 pointer:down
  1 @252,24 pointer:down
  55
  1 @228,24 pointer:down
  1 @252,24 pointer:down
  90
  1 @228,48 pointer:down
  1 @228,72 pointer:down
  45
  1 @276,120 pointer:down
  1 @300,120 pointer:down
  51
  1 @228,24 pointer:down
  1 @228,48 pointer:down
  45
  1 @252,24 pointer:down
  1 @252,48 pointer:down
  45
  1 @252,48 pointer:down
  1 @276,48 pointer:down
  55
  1 @228,48 pointer:down
  1 @228,72 pointer:down
  45
  1 @276,24 pointer:down
  1 @300,24 pointer:down
  45
  1 @228,24 pointer:down
  1 @252,24 pointer:down
  45
  1 @276,120 pointer:down
  1 @300,120 pointer:down
  100
  1 @252,120 pointer:down
  1 @252,144 pointer:down
  51
  1 @252,168 pointer:down
  1 @252,192 pointer:down
  62
  1 @252,24 pointer:down
  1 @252,48 pointer:down
  122
  1 @276,24 pointer:down
  1 @276,48 pointer:down
  45
  1 @276,24 pointer:down
  1 @276,48 pointer:down
  150
  1 @228,24 pointer:down
  1 @228,48 pointer:down
  45
  1 @300,120 pointer:down
  1 @300,144 pointer:down
  135
  1 @276,144 pointer:down
  1 @276,168 pointer:down
  62
  1 @276,144 pointer:down
  1 @276,168 pointer:down
  69
