base: beetle
colors: ["#00000000", "#2a1b2e", "#443c56", "#5d546e", "#dfccb0", "#2f4f9e", "#3f8fe0", "#6fe0d8", "#fff8e4"]
