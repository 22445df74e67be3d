components:
  menu:
    title: This city builds
    items:
      - {text: "Soldiers: 3 turns, sturdy", does: close_menu, signal: build_soldier}
      - {text: "Riders: 4 turns, swift", does: close_menu, signal: build_rider}
      - {text: "Galleys: 4 turns, at sea", does: close_menu, signal: build_galley}
    background: "#182038e8"
    highlight: "#f8c848"
    press_sound: select.wav
    move_sound: select.wav
