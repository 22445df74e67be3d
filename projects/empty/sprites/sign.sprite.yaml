image: sprites/sign.png
