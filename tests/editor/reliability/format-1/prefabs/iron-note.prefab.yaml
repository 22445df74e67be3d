components:
  text:
    text: Iron key
    color: "#b8d0ff"
    align: right
    on_screen: true
    anchor: top_right
    screen_position: [-8, 6]
