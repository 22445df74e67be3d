components:
  sprite:
    sprite: beetle
  collider:
    size: [12, 10]
  platformer:
    player: false
    run_speed: 28
  script:
    script: beetle
fields:
  - {key: reward, type: int, help: What stomping it adds to the score.}
values:
  reward: 5
