# Played as the computer would, the first realm takes the land.
level: world
seed: 3
variables:
  blue_mind: general
expect:
  variables:
    cities: 16
    outcome: won
inputs: |
  4000
