components:
  text:
    text: "{score}"
    on_screen: true
    screen_position: [10, 6]
    scale: 2
  camera:
    bounded: false
  script:
    script: round
