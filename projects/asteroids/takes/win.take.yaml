# One pilot clears every wave.
level: space
seed: 1
expect:
  variables:
    outcome: won
    rocks: 0
    saucers_hit: 3
    score: 22980
inputs: |
  92
  28 right fire
  56 fire
  4 left fire
  16 fire
  4 right fire
  40 fire
  8 left fire
  8 fire
  4 left fire
  36 fire
  4 right fire
  44 fire
  40 right fire
  4 left fire
  20 fire
  4 left fire
  4 fire
  32 left fire
  4 right fire
  40 fire
  72 right fire
  32 fire
  4 right fire
  28 left fire
  4 fire
  4 right fire
  36 fire
  4 right fire
  16 fire
  4 right fire
  16 left fire
  12 fire
  4 left fire
  8 fire
  4 right fire
  16 fire
  4 right fire
  44 fire
  4 left fire
  16 fire
  4 left fire
  68 fire
  4 fire thrust
  4 right fire
  20 fire
  4 right fire
  12 fire
  4 left fire
  4 fire thrust
  40 left fire
  8 fire thrust
  36 fire
  4 right fire
  12 fire
  4 left fire
  24 fire
  4 right fire
  72 fire
  44 left fire
  44 fire
  4 right fire
  44 left fire
  8 fire
  4 right fire
  24 fire
  4 left fire
  16 fire
  4 right fire
  4 fire
  4 right fire
  12 left fire
  8 fire
  12 right fire
  4 fire
  4 right fire
  8 fire
  4 left fire
  20 fire
  4 right fire
  12 fire
  4 right fire
  12 left fire
  8 fire
  4 left fire
  4 fire
  4 right fire
  12 fire
  4 right fire
  4 fire
  4 right fire
  12 fire
  16 right fire
  40 left fire
  48 fire
  4 left fire
  24 fire
  32 right fire
  24 fire
  4 left fire
  8 fire
  20 left fire
  28 fire
  4 left fire
  16 fire
  4 right fire
  32 fire
  8 left fire
  44 right fire
  24 fire
  12 left fire
  24 right fire
  32 fire
  4 right fire
  8 fire
  28 left fire
  44 fire
  4 left fire
  24 fire
  4 left fire
  8 fire
  4 right fire
  4 fire
  4 left fire
  36 right fire
  16 fire
  36 right fire
  48 fire
  4 right fire
  44 left fire
  12 fire
  4 right fire
  20 fire
  12 left fire
  40 fire
  4 right fire
  28 fire
  4 right fire
  16 left fire
  52 fire
  32 left fire
  8 fire thrust
  16 left fire
  20 fire thrust
  56 fire
  4 right fire
  4 fire
  88
  4 left fire
  44 right fire
  40 fire
  4 left fire
  8 fire
  4 right fire
  16 fire
  4 left fire
  12 fire
  4 left fire
  28 fire
  68 left fire
  16 fire
  16 left fire
  4 right fire
  20 fire
  4 right fire
  12 left fire
  12 fire
  4 right fire
  4 fire
  16 right fire
  4 fire
  4 left fire
  36 fire
  28 right fire
  12 fire
  44 right fire
  4 fire
  4 left fire
  40 fire
  16 right fire
  16 fire
  8 left fire
  12 fire
  36 right fire
  16 fire
  16 right fire
  8 fire
  4 left fire
  8 fire
  4 left fire
  24 fire
  8 left fire
  8 fire
  76 right fire
  4 fire
  4 left fire
  12 fire
  4 right fire
  4 fire
  4 right fire
  12 left fire
  8 fire
  36 left fire
  8 fire
  4 left fire
  4 fire
  28 left fire
  12 fire
  4 left fire
  20 right fire
  52 left fire
  8 fire
  8 right fire
  4 fire
  36 left fire
  4 fire
  4 right fire
  4 fire
  52 right fire
  12 fire
  36 right fire
  16 fire
  28 left fire
  12 fire
  24 left fire
  4 fire
  4 left fire
  12 fire
  4 right fire
  24 fire thrust
  48 fire
  32 fire thrust
  12 fire
  4 right fire
  36 fire
  33 right fire
