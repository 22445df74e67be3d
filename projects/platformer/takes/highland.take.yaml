level: highland
seed: 1
inputs: |
  21
  58 right
  8 right jump
  13 right
  3
  4 right
  21 right jump
  1 jump
  11
  63 right
  22 right jump
  16 right
  1
  23 right
  22 right jump
  15 right
  2
  11 right
  232
  22 right jump
  13 right
  5
  11 right
  26
  13 left
  6
  22 jump
  17
  17 right jump
  5 jump
  17
  20 right
  8 right jump
  12 right
  4
  160 right
  6
  8 right jump
  4 right
  16
  22 right jump
  14 right
  17 right jump
  5 jump
  11
  12 right
  2 right jump
  34 right
  30
  100 right
  6
  10 left jump
  14 left
  6
  16 left
  6
  10 right jump
  4 right
  16
  109 left
  6
  22 jump
  5
  22 right jump
  35 right
  73 up
  125 right
  22 right jump
  11 right
  9
  10 right
  141
  22 right jump
  7 right
  6
  3 left
  2
  27 right
  10
  12 left jump
  10 jump
  17
  30 right
  22 right jump
  66 right
  8 right jump
  7 right
  9
  8 right
