image: sprites/lift.png
