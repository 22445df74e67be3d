components:
  sprite:
    sprite: feather
  collider:
    size: [14, 32]
  triggers:
    list:
      - name: Learn to fly
        when:
          event: touch
        do:
          - {step: set, variable: has_feather, value: "true"}
          - {step: signal, signal: take_wing}
          - {step: sound, sound: key.wav}
          - {step: destroy}
          - step: say
            text: An owl feather! Now you can jump once more in the air, and kick off walls.
