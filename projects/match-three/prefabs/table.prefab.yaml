components:
  button:
    text: Pause
    does: open_menu
    menu_prefab: pause
    anchor: bottom_left
    screen_position: [24, -12]
    size: [96, 16]
    background: "#1a1234e8"
    highlight: "#50a0ff"
  script:
    script: table
