components:
  sprite:
    sprite: potion
  collider:
    size: [12, 12]
  damage:
    amount: -4
    team: hero
    used_up: true
    sound: potion.wav
  light:
    color: "#ff6880"
    strength: 0.8
    radius: 26
    offset: [0, -4]
    shadows: false
  shadow:
    blocks_light: false
    drop: blob
    offset: [0, -1]
