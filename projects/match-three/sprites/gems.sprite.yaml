image: sprites/gems.png
frame_size: [24, 24]
pivot: [0.5, 0.5]
clips:
  - {name: ruby, frames: [0]}
  - {name: amber, frames: [1]}
  - {name: citrine, frames: [2]}
  - {name: emerald, frames: [3]}
  - {name: sapphire, frames: [4]}
  - {name: amethyst, frames: [5]}
