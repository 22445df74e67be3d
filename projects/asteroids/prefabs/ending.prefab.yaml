components:
  menu:
    title: Game over
    pauses: false
    can_close: false
    items:
      - {text: Play again, does: restart_level}
      - {text: Title screen, does: new_game}
    background: "#141030e8"
    highlight: "#ff7850"
    press_sound: select.wav
    move_sound: select.wav
