image: sprites/torch.png
frame_size: [40, 40]
clips:
  - {name: burn, frames: [0, 1, 2], duration: 120}
