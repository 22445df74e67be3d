components:
  sprite:
    sprite: spikes
  collider:
    size: [12, 6]
  hazard: {}
