# A shot splits a huge rock in two.
level: space
seed: 5
expect:
  variables:
    rocks: 3
    score: 20
inputs: |
  400 fire
