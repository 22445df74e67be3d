# A locked gem cannot be swapped.
level: vault
expect:
  variables:
    locks: 4
    moves: 25
inputs: |
  5
  2 @228,72 pointer:down
  2 @252,72 pointer:down
  30
  2 @228,72 pointer:down
  2 @204,72 pointer:down
  30
  2 @228,72 pointer:down
  2 @228,48 pointer:down
  30
  2 @228,72 pointer:down
  2 @228,96 pointer:down
  30
