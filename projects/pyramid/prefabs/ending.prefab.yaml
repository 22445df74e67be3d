components:
  menu:
    title: Game over
    pauses: false
    can_close: false
    items:
      - {text: Play again, does: new_game, level: round-1}
      - {text: Title screen, does: new_game}
    background: "#1c1238e8"
    highlight: "#60c848"
    press_sound: select.wav
    move_sound: select.wav
