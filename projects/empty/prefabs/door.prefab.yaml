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
          - {step: destroy}
        else:
          - {step: say, text: Locked. There must be a key somewhere.}
        remembered: true
