components:
  sprite:
    sprite: blast
  script:
    script: blast
  particles:
    rate: 0
    burst: 14
    burst_on: start
    lifetime: 0.4
    spread: 360
    speed: 130
    gravity: [0, 0]
    look: streak
    size: 3
    blend: add
    colors:
      - {at: 0, color: "#fff0a0"}
      - {at: 1, color: "#f0602800"}
