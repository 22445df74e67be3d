components:
  menu:
    title: Paused
    opens_on: pause
    items:
      - {text: Go on, does: close_menu}
      - {text: Save, does: save}
      - {text: Load, does: load}
      - {text: Music, does: volume, bus: music}
      - {text: Sounds, does: volume, bus: effects}
      - {text: Title screen, does: new_game}
    background: "#182038e8"
    highlight: "#f8c848"
    press_sound: select.wav
    move_sound: select.wav
