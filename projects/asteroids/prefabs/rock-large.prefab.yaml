tags: [rock, danger]
components:
  sprite:
    sprite: rock-large
  collider:
    shape: pixels
  screen_wrap: {}
  script:
    script: rock
  particles:
    rate: 0
    burst: 21
    burst_on: destroyed
    lifetime: 0.9
    spread: 360
    speed: 64
    gravity: [0, 0]
    area: [17, 17]
    look: square
    size: 2
    blend: normal
    colors:
      - {at: 0, color: "#e4c8a0"}
      - {at: 1, color: "#45365000"}
values:
  pieces: rock-small
  points: 50
  speed: 26
