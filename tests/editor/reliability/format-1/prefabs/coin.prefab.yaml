components:
  sprite:
    sprite: coin
  collider:
    size: [12, 12]
  pickup:
    sound: coin.wav
    leaves: sparkle
