image: sprites/spikes.png
