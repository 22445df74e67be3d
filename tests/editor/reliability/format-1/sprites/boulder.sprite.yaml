image: sprites/boulder.png
