components:
  text:
    text: Score {score}
    on_screen: true
