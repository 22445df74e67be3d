components:
  sprite:
    sprite: flag
  collider:
    size: [16, 96]
  goal:
    message: "You made it!\nScore {score}"
    sound: win.wav
