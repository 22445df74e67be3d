components:
  sprite:
    sprite: heart
  collider:
    size: [12, 12]
  damage:
    amount: -1
    used_up: true
    sound: heal.wav
