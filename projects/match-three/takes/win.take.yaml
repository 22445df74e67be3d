# All three boards are cleared, and every lock freed.
level: square
seed: 1
expect:
  variables:
    locks: 0
    longest_cascade: 4
    outcome: won
    score: 8480
inputs: |
  2
  1 @204,24 pointer:down
  1 @204,48 pointer:down
  139
  1 @252,144 pointer:down
  1 @276,144 pointer:down
  55
  1 @228,96 pointer:down
  1 @252,96 pointer:down
  62
  1 @300,144 pointer:down
  1 @324,144 pointer:down
  55
  1 @276,72 pointer:down
  1 @276,96 pointer:down
  94
  1 @276,24 pointer:down
  1 @276,48 pointer:down
  51
  1 @324,192 pointer:down
  1 @348,192 pointer:down
  55
  1 @300,144 pointer:down
  1 @324,144 pointer:down
  293
  1 @252,192 pointer:down
  1 @276,192 pointer:down
  190
  1 @276,48 pointer:down
  1 @300,48 pointer:down
  90
  1 @276,48 pointer:down
  1 @276,72 pointer:down
  135
  1 @204,120 pointer:down
  1 @228,120 pointer:down
  183
  1 @204,168 pointer:down
  1 @204,192 pointer:down
  103
  1 @252,72 pointer:down
  1 @276,72 pointer:down
  51
  1 @252,48 pointer:down
  1 @276,48 pointer:down
  51
  1 @228,168 pointer:down
  1 @228,192 pointer:down
  68
  1 @252,72 pointer:down
  1 @252,96 pointer:down
  45
  1 @228,96 pointer:down
  1 @252,96 pointer:down
  59
  1 @276,168 pointer:down
  1 @300,168 pointer:down
  55
  1 @252,168 pointer:down
  1 @252,192 pointer:down
  80
  1 @276,120 pointer:down
  1 @276,144 pointer:down
  100
  1 @228,168 pointer:down
  1 @228,192 pointer:down
  98
