components:
  text:
    text: Gems {gems}   Lives {lives}
    color: "#b4f8d8"
    on_screen: true
    screen_position: [8, 16]
  bar:
    shows: health
    screen_position: [8, 8]
    size: [58, 6]
  menu:
    title: Paused
    opens_on: pause
    items:
      - {text: Go on, does: close_menu}
      - {text: Music, does: volume, bus: music}
      - {text: Sounds, does: volume, bus: effects}
      - {text: Title screen, does: new_game}
      - {text: Quit, does: quit}
