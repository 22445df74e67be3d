components:
  sprite:
    sprite: key
  collider:
    size: [14, 14]
  triggers:
    list:
      - name: Take the key
        when:
          event: touch
        do:
          - {step: add, variable: keys}
          - {step: sound, sound: key.wav}
          - {step: destroy}
        remembered: true
