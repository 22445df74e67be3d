cell_size: [16, 16]
size: [116, 27]
background: "#46556a"
music: open-air.ogg
layers:
  - id: sky
    name: Sky
    kind: image
    locked: true
    parallax: [0, 0]
    image: images/sky.png
    repeat_x: true
  - id: far_hills
    name: Far hills
    kind: image
    locked: true
    offset: [0, 12]
    parallax: [0.15, 0.12]
    image: images/far-hills.png
    repeat_x: true
  - id: near_hills
    name: Near hills
    kind: image
    locked: true
    offset: [0, 40]
    parallax: [0.35, 0.25]
    image: images/near-hills.png
    repeat_x: true
  - id: trees
    name: Trees
    kind: rules
    collides: false
    source: ground
    rules: trees
    seed: 1
  - id: backdrop
    name: Backdrop
    collides: false
  - id: water
    name: Water
    collides: false
  - id: details
    name: Details
    collides: false
  - id: plants
    name: Plants
    kind: rules
    collides: false
    source: ground
    rules: plants
    seed: 1
  - id: platforms
    name: Planks and ladders
  - id: entities
    name: Entities
    kind: entities
    entities:
      - id: 2j9smibp
        prefab: coin
        position: [168, 334]
      - id: 2jf2egec
        prefab: coin
        position: [936, 318]
      - id: 2kxmuzge
        prefab: blue-beetle
        position: [1544, 208]
        order: 1
      - id: 2wdrjpq4
        prefab: coin
        position: [1592, 166]
      - id: 33ra229p
        prefab: coin
        position: [424, 274]
      - id: 3qj28ima
        prefab: beetle
        position: [1080, 304]
        order: 1
      - id: 4dvur8yn
        prefab: coin
        position: [1088, 206]
      - id: 4z8i9het
        prefab: coin
        position: [1120, 302]
      - id: 5e7j8hsz
        prefab: coin
        position: [680, 278]
      - id: 6p73ug6s
        prefab: coin
        position: [1280, 134]
      - id: 7y4sq337
        prefab: coin
        position: [664, 286]
      - id: 8ejhfis9
        prefab: coin
        position: [184, 334]
      - id: 9asar897
        prefab: coin
        position: [1192, 126]
      - id: 9ng6rf26
        prefab: hero
        position: [88, 336]
        order: 2
      - id: a4zjvxwx
        prefab: coin
        position: [556, 286]
      - id: atcidufd
        prefab: coin
        position: [1008, 254]
      - id: axmt6x8n
        prefab: coin
        position: [1272, 302]
      - id: bqsev9nh
        prefab: spikes
        position: [552, 336]
      - id: cmvz8sv4
        prefab: lantern
        position: [968, 288]
      - id: csku7ijb
        prefab: coin
        position: [312, 286]
      - id: d6css4w5
        prefab: lantern
        position: [472, 320]
      - id: eb4x4g98
        prefab: coin
        position: [152, 334]
      - id: eh4yhyd9
        prefab: coin
        position: [296, 286]
      - id: ending
        prefab: ending
        position: [64, 176]
      - id: gj77c3pu
        prefab: score
        position: [40, 176]
      - id: gxz8mchv
        prefab: coin
        position: [1256, 302]
      - id: h8txev89
        name: Controls
        position: [136, 248]
        components:
          text:
            text: Arrows move, Space jumps
            align: center
      - id: hcj78us9
        prefab: spikes
        position: [536, 336]
      - id: hjkp9ff2
        prefab: coin
        position: [1528, 150]
      - id: hx8naf4i
        prefab: coin
        position: [1208, 302]
      - id: i83yts6a
        prefab: coin
        position: [536, 274]
      - id: jptxsax6
        prefab: coin
        position: [1208, 270]
      - id: k4ffktza
        prefab: coin
        position: [1256, 270]
      - id: m5x2wthr
        prefab: coin
        position: [696, 286]
      - id: mb8txfnf
        prefab: coin
        position: [444, 286]
      - id: mip584zp
        prefab: coin
        position: [1224, 302]
      - id: mnd3ivau
        prefab: coin
        position: [404, 286]
      - id: ncsrrti9
        prefab: coin
        position: [1104, 206]
      - id: nrdbv3se
        prefab: coin
        position: [1176, 126]
      - id: pf4vdd8x
        prefab: coin
        position: [1208, 126]
      - id: pfegxe3g
        prefab: beetle
        position: [696, 336]
        order: 1
      - id: pzp4nqzt
        prefab: coin
        position: [232, 302]
      - id: q6cp242b
        prefab: coin
        position: [1128, 158]
      - id: qdbvjuhg
        name: Secret cave
        position: [1132, 272]
        shape: box
        size: [6, 32]
        components:
          script:
            script: secret
      - id: qnvta9wd
        prefab: coin
        position: [1312, 166]
      - id: qqyew2ky
        prefab: coin
        position: [1240, 302]
      - id: sh29u8jb
        prefab: lantern
        position: [1336, 176]
      - id: sv5a4iwj
        prefab: coin
        position: [1512, 150]
      - id: tbsmwc7h
        prefab: coin
        position: [936, 302]
      - id: u7d35gph
        prefab: coin
        position: [936, 286]
      - id: uej9gauy
        prefab: coin
        position: [516, 286]
      - id: ug2jk9aa
        prefab: coin
        position: [1296, 150]
      - id: utwq8uhr
        prefab: coin
        position: [1416, 174]
      - id: vphtpcyh
        prefab: coin
        position: [1024, 254]
      - id: wikgkx9p
        prefab: coin
        position: [1240, 270]
      - id: wrm57vdp
        prefab: spikes
        position: [520, 336]
      - id: x24k2wat
        prefab: coin
        position: [1272, 270]
      - id: xxq9cfdc
        prefab: coin
        position: [280, 286]
      - id: y9wn2ji7
        prefab: goal
        position: [1774, 176]
        components:
          goal:
            next_level: keep
      - id: z8cnz5si
        prefab: crate
        position: [856, 352]
      - id: zkwpptmt
        prefab: coin
        position: [1224, 270]
  - id: earth
    name: Ground tiles
    kind: rules
    source: ground
    rules: ground
  - id: ground
    name: Ground
    kind: values
    visible: true
    legend:
      - value: 1
        name: Earth
        color: "#9a6247"
        collision: solid
      - value: 2
        name: Stone
        color: "#b5a39c"
        collision: solid
      - value: 3
        name: Rising slope
        color: "#87b545"
        collision: none
      - value: 4
        name: Falling slope
        color: "#4f8f45"
        collision: none
      - value: 5
        name: Loose earth
        color: "#e0a040"
        collision: solid
