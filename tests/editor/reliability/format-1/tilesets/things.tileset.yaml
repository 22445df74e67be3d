kind: collection
tiles:
  - {tile: [0, 0], image: sprites/beetle.png}
  - tile: [3, 0]
    image: sprites/coin.png
    image_offset: [1, 1]
    image_size: [8, 8]
