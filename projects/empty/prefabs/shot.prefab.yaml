components:
  sprite:
    sprite: shot
  collider:
    shape: circle
    fit_art: true
  damage:
    used_up: true
    breaks_on_solids: true
