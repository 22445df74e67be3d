components:
  sprite:
    sprite: keeper
    opacity: 0.85
    lit: emissive
  collider:
    size: [20, 16]
  triggers:
    list:
      - name: Greet
        when:
          event: interact
          prompt: Talk
        do:
          - step: say
            speaker: Keeper
            text: The last ember is locked in the vault, across the courtyard. Two keys lead to it, and the dead walk the mazes where they lie.
          - {step: say, speaker: Keeper, text: They fear fire. Throw it with Space.}
  light:
    color: "#8cd0ff"
    strength: 0.7
    radius: 40
    offset: [0, -8]
    shadows: false
