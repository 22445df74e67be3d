components:
  text:
    text: "Best {best:score}\nArrows and Space. Second pilot: A, D, W and F"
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
      - {text: One pilot, signal: one_pilot}
      - {text: Two pilots, signal: two_pilots}
      - {text: Quit, does: quit}
    screen_position: [0, 26]
    shade: "#00000000"
    background: "#141030e8"
    highlight: "#ff7850"
    press_sound: select.wav
    move_sound: select.wav
  script:
    script: title
