components:
  sprite:
    sprite: heart
  collider:
    fit_art: true
  damage:
    amount: -1
    used_up: true
    sound: coin.wav
