image: sprites/crate.png
