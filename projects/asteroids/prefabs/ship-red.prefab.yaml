tags: [ship]
components:
  sprite:
    sprite: ship-red
    clip: heading_18
  collider:
    shape: pixels
  screen_wrap: {}
  script:
    script: ship
  sound:
    sound: thrust.wav
    playing: false
    loop: true
    volume: 0.5
  particles:
    active: false
    rate: 90
    lifetime: 0.3
    spread: 24
    speed: 90
    gravity: [0, 0]
    trail: true
    look: disc
    size: 4
    blend: add
    colors:
      - {at: 0, color: "#fff0b0"}
      - {at: 0.4, color: "#ff7830"}
      - {at: 1, color: "#a0204000"}
values:
  pilot: 1
