components:
  sprite:
    sprite: key
  collider:
    size: [12, 12]
  triggers:
    list:
      - name: Take the key
        when:
          event: touch
        do:
          - {step: add, variable: keys}
          - {step: sound, sound: coin.wav}
          - {step: destroy}
        remembered: true
