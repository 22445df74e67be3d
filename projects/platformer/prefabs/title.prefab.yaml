components:
  text:
    text: Best {best:score}. Arrows run, Space jumps, E reads and pulls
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
      - {text: Play, does: new_game, level: highland}
      - {text: Continue, does: load}
      - {text: Quit, does: quit}
    screen_position: [20, 14]
    shade: "#00000000"
    background: "#2c2440e8"
    highlight: "#ffc860"
    move_sound: lever.wav
