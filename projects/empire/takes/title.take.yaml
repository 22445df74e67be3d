# The title screen founds a realm.
expect:
  variables:
    cities: 1
    turn: 1
    units: 1
inputs: |
  5
  2 menu:accept
  20
