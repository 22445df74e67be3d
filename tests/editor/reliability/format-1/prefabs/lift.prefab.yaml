components:
  sprite:
    sprite: lift
  collider:
    size: [48, 7]
    offset: [0, -3]
    solid: true
  path_follower: {}
