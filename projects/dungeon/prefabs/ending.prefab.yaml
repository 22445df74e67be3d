components:
  menu:
    title: Game over
    pauses: true
    can_close: false
    items:
      - {text: Play again, does: new_game, level: crypt}
      - {text: Title screen, does: new_game}
    anchor: bottom
    screen_position: [0, -20]
    shade: "#00000000"
    background: "#0c0a14e8"
    highlight: "#ff9436"
    move_sound: gem.wav
  triggers:
    list:
      - name: Lose a life
        when:
          event: death
        do:
          - {step: add, variable: lives, amount: -1}
  script:
    script: ending
