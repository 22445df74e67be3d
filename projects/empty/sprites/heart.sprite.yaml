image: sprites/heart.png
