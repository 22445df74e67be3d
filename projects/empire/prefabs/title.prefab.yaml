components:
  text:
    text: "Best {best:score}\nClick a unit, then where it should go. Take every rival city."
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
      - {text: New world, does: new_game, level: world}
      - {text: Continue, does: load}
      - {text: Quit, does: quit}
    screen_position: [0, 34]
    shade: "#00000000"
    background: "#182038e8"
    highlight: "#f8c848"
    press_sound: select.wav
    move_sound: select.wav
  camera: {}
