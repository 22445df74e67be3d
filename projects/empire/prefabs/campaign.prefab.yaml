components:
  button:
    text: End turn
    signal: end_turn
    anchor: bottom_right
    screen_position: [-4, -4]
    size: [70, 16]
    background: "#182038e8"
    highlight: "#f8c848"
    press_sound: select.wav
  camera:
    dead_zone: [0, 0]
    look_ahead: 0
    smoothing: 0
    offset: [0, 0]
  script:
    script: campaign
