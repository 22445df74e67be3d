components:
  sprite:
    sprite: city
    clip: free
  sight:
    active: false
    range: 4
