vga: true
colors: ["#000000", "#ffffff"]
