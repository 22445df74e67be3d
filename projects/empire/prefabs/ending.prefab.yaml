components:
  menu:
    title: Game over
    pauses: false
    can_close: false
    items:
      - {text: Play again, does: new_game, level: world}
      - {text: Title screen, does: new_game}
    background: "#182038e8"
    highlight: "#f8c848"
    press_sound: select.wav
    move_sound: select.wav
