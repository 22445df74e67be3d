components:
  sprite:
    sprite: flag
  collider:
    size: [16, 32]
  goal:
    message: You win!
    sound: win.wav
