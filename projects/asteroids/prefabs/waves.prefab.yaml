components:
  text:
    text: "{score}"
    on_screen: true
    screen_position: [8, 5]
    scale: 2
  script:
    script: waves
