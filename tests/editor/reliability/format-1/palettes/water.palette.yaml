colors: ["#00000000", "#2a1b2e", "#5d546e", "#8a7d8c", "#b5a39c", "#dfccb0", "#27507f", "#3c8bbd", "#3c8bbd", "#3c8bbd", "#54abd4", "#3c8bbd", "#54abd4", "#54abd4", "#54abd4", "#84cfe6", "#84cfe6", "#c0ecf2", "#f4fcf8", "#84cfe6", "#54abd4", "#3c8bbd", "#3c8bbd", "#2f6b9e", "#2f6b9e", "#2f6b9e", "#3c8bbd", "#3c8bbd", "#54abd4", "#3c8bbd", "#2f6b9e", "#f4fcf8", "#f4fcf8", "#c0ecf2", "#84cfe6", "#84cfe6", "#c0ecf2"]
ranges:
  - name: fall
    first: 7
    last: 22
    cycle: forward
    speed: 40
  - name: edge
    first: 23
    last: 30
    cycle: forward
    speed: 24
  - name: foam
    first: 31
    last: 36
    cycle: forward
    speed: 12
images: [tilesets/water.png]
