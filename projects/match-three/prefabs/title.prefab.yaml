components:
  text:
    text: "Best {best:score}\nDrag a gem to line up three"
    align: center
    on_screen: true
    anchor: bottom
    screen_position: [0, -5]
  menu:
    title: ""
    open: true
    pauses: false
    can_close: false
    items:
      - {text: Play, does: new_game, level: square}
      - {text: Quit, does: quit}
    screen_position: [0, 44]
    shade: "#00000000"
    background: "#1a1234e8"
    highlight: "#50a0ff"
    press_sound: select.wav
    move_sound: select.wav
