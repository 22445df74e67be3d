tags: [enemy]
components:
  sprite:
    sprite: snake
  script:
    script: enemy
values:
  call: hiss.wav
  chases: 16
  rest: 0.45
