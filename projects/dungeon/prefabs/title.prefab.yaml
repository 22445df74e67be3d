components:
  text:
    text: Best {best:gems} gems. Arrows walk, Space throws, E opens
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
      - {text: Play, does: new_game, level: crypt}
      - {text: Quit, does: quit}
    screen_position: [0, 28]
    shade: "#00000000"
    background: "#0c0a14e8"
    highlight: "#ff9436"
    move_sound: gem.wav
