components:
  sprite:
    sprite: bat
  collider:
    fit_art: true
    inset: 2
  top_down:
    player: false
    chase: player
    chase_range: 120
    speed: 45
  health:
    max: 1
  damage: {}
