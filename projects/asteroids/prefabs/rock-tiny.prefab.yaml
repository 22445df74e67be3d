tags: [rock, danger]
components:
  sprite:
    sprite: rock-tiny
  collider:
    shape: pixels
  screen_wrap: {}
  script:
    script: rock
  particles:
    rate: 0
    burst: 9
    burst_on: destroyed
    lifetime: 0.9
    spread: 360
    speed: 41
    gravity: [0, 0]
    area: [5, 5]
    look: square
    size: 2
    blend: normal
    colors:
      - {at: 0, color: "#e4c8a0"}
      - {at: 1, color: "#45365000"}
values:
  points: 150
  speed: 52
