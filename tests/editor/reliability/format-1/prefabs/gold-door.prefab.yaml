components:
  sprite:
    sprite: gold-door
  collider:
    size: [32, 16]
    solid: true
  triggers:
    list:
      - name: Show the arch through the fog
        when:
          event: start
        do:
          - {step: reveal, radius: 36}
      - name: Unlock
        when:
          event: touch
        if:
          - test: variable
            variable: gold_key
            is: equal
            value: "true"
        do:
          - {step: sound, sound: door.wav}
          - {step: shake, strength: 2}
          - {step: burst}
          - {step: animate, clip: open, wait: true}
          - {step: set_field, field: collider.solid, value: "false"}
          - {step: set_field, field: shadow.blocks_light, value: "false"}
          - {step: set_field, field: shadow.blocks_sight, value: "false"}
        else:
          - step: say
            text: The vault is locked. Its gold key lies beyond the iron door.
        runs: once
        remembered: true
  shadow:
    blocks_sight: true
  particles:
    rate: 0
    burst: 26
    lifetime: 1
    spread: 200
    speed: 14
    area: [30, 2]
    look: glow
    size: 14
    size_curve: [[0, 0.4], [1, 1]]
    colors:
      - {at: 0, color: "#b8b0c0a0"}
      - {at: 1, color: "#b8b0c000"}
