# A board with no move is shuffled, and play goes on.
level: hourglass
seed: 1
expect:
  variables:
    score: 2000
    shuffles: 1
inputs: |
  2
  1 @276,24 pointer:down
  1 @300,24 pointer:down
  45
  1 @252,144 pointer:down
  1 @252,168 pointer:down
  51
  1 @252,144 pointer:down
  1 @276,144 pointer:down
  59
  1 @300,48 pointer:down
  1 @300,72 pointer:down
  45
  1 @252,24 pointer:down
  1 @252,48 pointer:down
  87
  1 @324,24 pointer:down
  1 @324,48 pointer:down
  45
  1 @228,48 pointer:down
  1 @252,48 pointer:down
  55
  1 @252,24 pointer:down
  1 @252,48 pointer:down
  45
  1 @204,24 pointer:down
  1 @228,24 pointer:down
  45
  1 @252,48 pointer:down
  1 @252,72 pointer:down
  45
  1 @300,48 pointer:down
  1 @324,48 pointer:down
  55
  1 @252,120 pointer:down
  1 @252,144 pointer:down
  51
  1 @252,24 pointer:down
  1 @252,48 pointer:down
  45
  1 @228,24 pointer:down
  1 @252,24 pointer:down
  55
  1 @228,24 pointer:down
  1 @228,48 pointer:down
  55
  1 @252,48 pointer:down
  1 @252,72 pointer:down
  96
  1 @228,48 pointer:down
  1 @252,48 pointer:down
  55
  1 @252,48 pointer:down
  1 @276,48 pointer:down
  45
  1 @228,24 pointer:down
  1 @228,48 pointer:down
  45
  1 @228,24 pointer:down
  1 @252,24 pointer:down
  104
  1 @228,72 pointer:down
  1 @252,72 pointer:down
  55
  1 @276,144 pointer:down
  1 @300,144 pointer:down
  69
