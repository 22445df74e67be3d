image: sprites/crypt-torch.png
frame_size: [10, 20]
clips:
  - {name: burn, frames: [0, 1, 2, 3], duration: 110}
