components:
  text:
    text: Gold key
    color: "#ffd866"
    align: right
    on_screen: true
    anchor: top_right
    screen_position: [-8, 18]
