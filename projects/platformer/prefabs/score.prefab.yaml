components:
  text:
    text: Score {score}   Lives {lives}
    on_screen: true
  bar:
    shows: health
    screen_position: [8, 22]
    size: [44, 6]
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
      - {text: Quit, does: quit}
    move_sound: lever.wav
