# A pilot who does nothing runs out of ships.
level: space
expect:
  variables:
    outcome: lost
    spare_ships: 0
inputs: |
  12000
