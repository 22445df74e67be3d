# A hero who stands still among skeletons loses all five lives.
level: crypt
start: [176, 501]
expect:
  variables:
    lives: 0
inputs: |
  3600
