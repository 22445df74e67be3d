image: sprites/turret.png
