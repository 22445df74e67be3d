image: sprites/ember.png
frame_size: [6, 6]
