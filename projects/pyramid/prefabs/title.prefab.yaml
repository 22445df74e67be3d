components:
  text:
    text: Best {best:score}. Hop with the arrows, or Q, E, A and D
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
      - {text: Play, does: new_game, level: round-1}
      - {text: Quit, does: quit}
    screen_position: [100, 8]
    shade: "#00000000"
    background: "#1c1238e8"
    highlight: "#60c848"
    press_sound: select.wav
    move_sound: select.wav
  camera:
    bounded: false
