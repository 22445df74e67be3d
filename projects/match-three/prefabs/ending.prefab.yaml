components:
  menu:
    title: Game over
    pauses: false
    can_close: false
    items:
      - {text: Play again, does: new_game, level: square}
      - {text: Title screen, does: new_game}
    background: "#1a1234e8"
    highlight: "#50a0ff"
    press_sound: select.wav
    move_sound: select.wav
