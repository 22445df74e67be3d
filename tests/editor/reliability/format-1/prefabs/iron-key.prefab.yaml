components:
  sprite:
    sprite: iron-key
    lit: emissive
  collider:
    size: [16, 14]
  triggers:
    list:
      - name: Take the key
        when:
          event: touch
        do:
          - {step: set, variable: iron_key, value: "true"}
          - {step: sound, sound: crypt-key.wav}
          - {step: hurt, who: player, amount: -8}
          - {step: flash_screen, flash: "#b8d0ff90"}
          - {step: spawn, spawns: iron-note}
          - {step: destroy}
        remembered: true
  light:
    color: "#b8d0ff"
    radius: 60
    offset: [0, -6]
  shadow:
    blocks_light: false
    drop: blob
    offset: [0, -1]
  particles:
    rate: 6
    burst: 40
    burst_on: destroyed
    lifetime: 0.9
    spread: 360
    speed: 30
    offset: [0, -7]
    area: [12, 8]
    size: 1
    blend: add
    emissive: true
    speed_curve: [[0, 1], [1, 0]]
    colors:
      - {at: 0, color: "#ffffff"}
      - {at: 1, color: "#b8d0ff00"}
