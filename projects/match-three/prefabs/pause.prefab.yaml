components:
  menu:
    title: Paused
    opens_on: pause
    items:
      - {text: Go on, does: close_menu}
      - {text: Music, does: volume, bus: music}
      - {text: Sounds, does: volume, bus: effects}
      - {text: Title screen, does: new_game}
    background: "#1a1234e8"
    highlight: "#50a0ff"
    press_sound: select.wav
    move_sound: select.wav
