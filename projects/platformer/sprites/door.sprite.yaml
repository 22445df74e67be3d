image: sprites/door.png
