level: summit
seed: 1
inputs: |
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
