level: keep
seed: 1
inputs: |
  31
  34 right
  6
  3 interact
  100
  3 interact
  10
  22 right
  12 right jump
  10 jump
  6
  17 right
  22 right jump
  4 right
  2
  1 right
  5
  12 right
  6
  22 left
  22 left jump
  26 left
  2
  1 left
  4
  22 left
  24
  133 right
  45
  56 right
  3
  1 right
  125
  6 right
  10 right jump
  28 right
  3
  1 right
  144
  6 right
  10 right jump
  28 right
  3
  1 right
  144
  6 right
  10 right jump
  205 right
  6
  3 interact
  2
  12 right
  6 right jump
  13 right
  210
  15 left
  8 left jump
  15 left
  6
  18 left
  22 left jump
  3 left
  2
  14 left
  18 left jump
  4 jump
  6
  12 left
  6
  3 interact
  160
  19 left
  26
  59 left
  245
  8 left jump
  13 left
  116
  2 jump
  9 left jump
  1 jump
  1 left jump
  1 jump
  2 left jump
  1 jump
  1 left jump
  1 jump
  1 left jump
  1 jump
  1 left jump
  1 left
  1
  1 left
  1
  1 left
  1
  2 left
  1
  1 left
  1
  1 left
  1
  2 left
  1
  2 left
  55
  22 left jump
  4 left
  5
  1 left
  8
  83 left
  16 left jump
  6 jump
  2
  3 right
  1
  2 right
  1
  1 right
  1
  1 right
  1
  2 right
  1
  1 right
  2
  1 right
  23
  32 left
  19 left jump
  3 jump
  15
  22 left jump
  11 left
