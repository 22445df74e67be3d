# Two pilots clear every wave together.
level: space
seed: 1
variables:
  pilots: 2
expect:
  variables:
    outcome: won
    rocks: 0
    saucers_hit: 2
    score: 23480
inputs: |
  92
  24 right fire 2:right 2:fire
  4 fire thrust 2:right 2:fire
  8 fire thrust 2:fire
  4 right fire 2:fire
  12 fire thrust 2:fire
  56 fire 2:fire
  4 left fire 2:left 2:fire
  4 left fire 2:fire
  4 fire 2:fire
  4 fire 2:left 2:fire
  8 fire 2:fire
  4 fire 2:right 2:fire
  4 fire 2:left 2:fire
  4 fire 2:fire
  4 right fire 2:right 2:fire
  4 fire 2:fire
  4 fire 2:right 2:fire
  4 fire 2:fire
  8 left fire 2:left 2:fire
  4 fire 2:left 2:fire
  28 fire 2:fire
  4 left fire 2:fire
  24 right fire 2:right 2:fire
  4 right fire 2:fire
  8 fire 2:fire
  28 left fire 2:left 2:fire
  4 fire 2:right 2:fire
  44 fire 2:fire
  16 right fire 2:right 2:fire
  8 fire 2:right 2:fire
  16 right fire 2:right 2:fire
  12 right fire 2:fire
  16 fire 2:fire
  4 right fire 2:fire
  8 fire 2:right 2:fire
  28 right fire 2:right 2:fire
  4 right fire 2:fire
  4 fire 2:fire
  28 left fire 2:left 2:fire
  4 right fire 2:right 2:fire
  4 left fire 2:left 2:fire
  4 fire thrust 2:left 2:fire
  8 fire thrust 2:fire
  4 fire thrust 2:right 2:fire
  12 fire thrust 2:fire
  16 fire 2:fire 2:thrust
  88
  4 right fire 2:right 2:fire
  28 left fire 2:left 2:fire
  4 left fire 2:fire
  4 fire 2:fire
  4 left fire 2:fire
  4 fire 2:fire
  4 left fire 2:left 2:fire
  4 fire 2:fire
  8 right fire 2:fire
  4 fire 2:right 2:fire
  8 fire 2:fire
  4 fire 2:left 2:fire
  12 right fire 2:right 2:fire
  16 left fire 2:left 2:fire
  4 left fire 2:fire
  20 fire 2:fire
  40 right fire 2:right 2:fire
  8 right fire 2:fire
  8 fire 2:right 2:fire
  16 fire 2:fire
  4 fire 2:left 2:fire
  12 left fire 2:fire
  4 left fire 2:right 2:fire
  28 left fire 2:fire
  4 left fire 2:left 2:fire
  4 fire 2:fire
  8 fire 2:left 2:fire
  4 left fire 2:right 2:fire
  12 left fire 2:fire
  12 left fire 2:right 2:fire
  8 left fire 2:fire
  4 right fire 2:fire
  4 fire 2:right 2:fire
  4 fire 2:fire
  16 left fire 2:right 2:fire
  4 right fire 2:right 2:fire
  24 right fire 2:fire
  20 fire 2:fire
  4 fire 2:left 2:fire
  8 fire 2:fire
  4 left fire 2:fire
  12 fire 2:fire
  20 right fire 2:right 2:fire
  8 fire 2:fire
  4 fire 2:right 2:fire
  16 fire 2:fire
  4 fire 2:left 2:fire
  4 fire 2:fire
  48 left fire 2:left 2:fire
  8 fire 2:left 2:fire
  8 fire 2:fire
  4 left fire 2:left 2:fire
  8 fire 2:fire
  36 right fire 2:right 2:fire
  8 fire 2:right 2:fire
  8 fire 2:fire
  16 fire
  36 left fire
  36 fire
  4 fire 2:left 2:fire
  8 right fire 2:left 2:fire
  16 fire 2:fire
  4 left fire 2:fire
  24 fire 2:fire
  4 right fire 2:fire
  8 fire 2:fire
  8 left fire 2:left 2:fire
  4 left fire 2:right 2:fire
  4 fire 2:left 2:fire
  4 fire 2:right 2:fire
  20 right fire 2:fire
  4 right fire 2:left 2:fire
  4 fire 2:fire
  92
  4 left fire 2:left 2:fire
  12 2:left 2:fire
  40 2:fire
  4 2:left 2:fire
  32 2:fire
  4 2:left 2:fire left fire
  12 2:fire left fire
  20 2:right 2:fire right fire
  16 2:right 2:fire fire
  4 2:right 2:fire left fire
  4 2:right 2:fire fire
  24 2:fire fire
  4 2:left 2:fire fire
  4 2:left 2:fire right fire
  4 2:fire fire
  4 2:fire left fire
  4 2:fire fire
  4 2:right 2:fire left fire
  12 2:fire right fire
  4 2:fire fire
  4 2:left 2:fire fire
  8 2:fire right fire
  12 2:fire left fire
  4 2:left 2:fire fire
  8 2:right 2:fire left fire
  28 2:left 2:fire left fire
  4 2:left 2:fire fire
  12 2:fire fire
  4 2:fire right fire
  4 2:fire fire
  12 2:fire left fire
  4 2:left 2:fire left fire
  4 2:fire fire
  4 2:left 2:fire left fire
  40 2:left 2:fire fire
  32 2:fire left fire
  24 2:fire fire
  4 2:fire right fire
  4 2:fire left fire
  16 2:fire fire
  8 2:right 2:fire right fire
  4 2:right 2:fire fire
  8 2:right 2:fire right fire
  4 2:right 2:fire fire
  20 2:fire fire
  4 2:right 2:fire fire
  4 2:fire fire
  4 2:left 2:fire left fire
  8 2:left 2:fire fire
  24 2:fire fire
  4 2:right 2:fire fire
  4 2:fire fire
  4 2:left 2:fire left fire
  4 2:left 2:fire fire
  4 2:fire fire
  4 2:fire left fire
  4 2:left 2:fire right fire
  4 2:right 2:fire right fire
  4 2:right 2:fire left fire
  4 2:left 2:fire fire
  20 2:fire fire
  16 2:right 2:fire right fire
  24 2:fire right fire
  4 2:fire left fire
  8 2:right 2:fire fire
  4 2:left 2:fire left fire
  28 2:left 2:fire fire
  12 2:right 2:fire fire
  32 2:left 2:fire right fire
  8 2:left 2:fire fire
  16 2:fire fire
  4 2:fire right fire
  4 2:fire fire
  4 2:right 2:fire right fire
  20 2:left 2:fire left fire
  8 2:fire 2:thrust left fire
  4 2:fire fire
  4 2:fire left fire
  24 2:fire fire
  4 2:left 2:fire fire
  45 2:fire fire
