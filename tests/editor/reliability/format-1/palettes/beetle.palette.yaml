colors: ["#00000000", "#2a1b2e", "#443c56", "#5d546e", "#dfccb0", "#8f2542", "#e03e45", "#ff8a3d", "#fff8e4"]
images: [sprites/beetle.png]
