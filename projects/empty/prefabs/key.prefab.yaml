components:
  sprite:
    sprite: key
  collider:
    size: [12, 12]
  pickup:
    variable: keys
    sound: coin.wav
