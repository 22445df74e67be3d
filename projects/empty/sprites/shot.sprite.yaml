image: sprites/shot.png
pivot: [0.5, 0.5]
