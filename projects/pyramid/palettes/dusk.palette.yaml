colors: ["#00000000", "#1c1238", "#2c1a4c", "#48225c", "#742c64", "#a84060", "#dc6c58", "#2c1a4c", "#180e2c", "#fff0d0", "#3c2c6c", "#54409a", "#20183c", "#2e2454", "#5868c8", "#8498ec", "#e87898", "#ffa8b8", "#ffd048", "#fff0a0"]
images: [images/sky.png, tilesets/cubes.png]
