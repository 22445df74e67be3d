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
  31
  52 right
  1
  1 right
  5
  3 interact
  100
  3 interact
  20
  14 right jump
  8 jump
  15
  22 right jump
  5 right
  4
  1 right
  111
  3 interact
  10
  36 right
  22 right jump
  4 right
  22 right jump
  12 right
  15
  36 right
  3
  1 right
  74
  6 right
  22 right jump
  2 right
  22 right jump
  19
  32 right
  22 right jump
  2 right
  22 right jump
  60 right
  1
  47 right
  3
  1 right
  3
  22 right jump
  1 right
  21 left jump
  1 left
  24 right jump
  1 right
  12 right jump
  6 jump
  1 right jump
  3 jump
  18
  29 right
  3
  1 right
  114
  22 right jump
  17 right
  135
  8 right
  22 right jump
  4 right
  22 right jump
  6
  1 right
  26
  38 right
  22 right jump
  6 right
  12
  22 right jump
  14 right
  4
  5 right
  22 right jump
  3 right
  17 right jump
  5 jump
  5
  3 left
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
  1
  1 left
  1
  1 left
  1
  2 left
  1
  1 left
  1
  2 left
  1
  1 left
  8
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
  25
  43 right
  3
  1 right
  3
  22 right
  22 right jump
  8 right
  22 right jump
  47 right
  22 right jump
  12 right
