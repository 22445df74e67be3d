components:
  sprite:
    sprite: gate
  collider:
    size: [14, 48]
    solid: true
  triggers:
    list:
      - name: Unlock
        when:
          event: touch
        if:
          - {test: variable, variable: keys}
        do:
          - {step: add, variable: keys, amount: -1}
          - {step: animate, clip: plain}
          - {step: sound, sound: gate.wav}
          - {step: shake, strength: 2}
          - {step: move, offset: [0, -44]}
        else:
          - step: say
            text: Locked. The key must be somewhere in this hall.
        runs: once
        remembered: true
