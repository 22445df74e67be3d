components:
  sprite:
    sprite: gems
  particles:
    rate: 0
    burst: 7
    lifetime: 0.5
    spread: 360
    speed: 60
    gravity: [0, 120]
    look: square
    size: 2
    blend: add
    colors:
      - {at: 0, color: "#ffffff"}
      - {at: 1, color: "#80c0ff00"}
