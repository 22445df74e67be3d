# The computer beats a realm that moves at random.
level: world
variables:
  blue_mind: random
  rivals: 1
expect:
  variables:
    cities: 0
    outcome: lost
inputs: |
  1300
