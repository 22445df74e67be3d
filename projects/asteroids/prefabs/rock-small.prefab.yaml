tags: [rock, danger]
components:
  sprite:
    sprite: rock-small
  collider:
    shape: pixels
  screen_wrap: {}
  script:
    script: rock
  particles:
    rate: 0
    burst: 14
    burst_on: destroyed
    lifetime: 0.9
    spread: 360
    speed: 50
    gravity: [0, 0]
    area: [10, 10]
    look: square
    size: 2
    blend: normal
    colors:
      - {at: 0, color: "#e4c8a0"}
      - {at: 1, color: "#45365000"}
values:
  pieces: rock-tiny
  points: 100
  speed: 38
