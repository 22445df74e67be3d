tags: [trap]
components:
  sprite:
    sprite: trap
  collider:
    size: [12, 10]
  damage:
    active: false
