size: [74, 40]
background: "#0c0a14"
music: below.ogg
lighting:
  ambient: "#38365c"
  face_depth: 22
fog_of_war:
  active: true
  color: "#0c0a14"
  remembered: 0.4
transition:
  seconds: 0.9
  wipe: iris
  color: "#0c0a14"
layers:
  - id: ground
    name: Ground
    kind: values
    blocks_light: false
    legend:
      - {value: 1, name: Flagstones, color: "#9d94a0"}
      - {value: 2, name: Grass, color: "#548a5c"}
      - {value: 3, name: Cobbles, color: "#85909f"}
      - {value: 4, name: Rug, color: "#a03548"}
      - value: 5
        name: Pool
        color: "#2f5a86"
        collision: solid
  - id: floor
    name: Floor
    kind: rules
    collides: false
    source: ground
    rules: ground
  - id: walls
    name: Walls
    kind: values
    legend:
      - value: 1
        name: Wall
        color: "#8a86a6"
        collision: solid
  - id: masonry
    name: Masonry
    kind: rules
    collides: false
    source: walls
    rules: walls
  - id: details
    name: Details
    collides: false
  - id: air
    name: Water and weather
    kind: entities
    entities:
      - id: i48zxfqn
        name: Pool
        position: [516, 279]
        shape: box
        size: [152, 69]
        components:
          water:
            reflects: standing
            reflection: 0.75
            color: "#2f6ca838"
            ripple: 1.4
            wavelength: 8
            glints: 0.3
      - id: n2aw77mg
        name: Courtyard
        position: [416, 176]
        shape: box
        size: [352, 240]
        components:
          triggers:
            list:
              - name: Rest here
                when:
                  event: enter
                do:
                  - {step: checkpoint, place: restplace}
              - name: The storm rises
                when:
                  event: signal
                  signal: storm
                do:
                  - {step: set_field, field: weather.rain, value: "1"}
                  - {step: set_field, field: weather.wind, value: "130"}
                  - {step: set_field, field: weather.lightning, value: "14"}
                  - {step: spawn, spawns: skeleton, offset: [-130, -40]}
                  - {step: spawn, spawns: skeleton, offset: [120, -30]}
                runs: once
          light:
            shape: area
            color: "#4462a8"
            strength: 0.7
            radius: 20
          weather:
            rain: 0.5
            wind: 50
            fog: 0.25
            fog_color: "#b8c8e8"
            lightning: 4
            thunder: thunder.ogg
      - id: restplace
        name: Rain
        position: [592, 376]
        shape: point
        components:
          sound:
            sound: rain.ogg
            loop: true
            volume: 0.7
            range: 420
  - id: things
    name: Things
    kind: entities
    depth_sort: true
    entities:
      - id: a3p2pg2n
        prefab: iron-key
        position: [304, 181]
      - id: a8c9uy7j
        prefab: brazier
        position: [630, 67]
      - id: aj5fx7d8
        prefab: torch
        position: [48, 158]
      - id: ayde554r
        prefab: torch
        position: [880, 350]
      - id: azc26pv9
        prefab: gem
        position: [240, 501]
      - id: bbz7w25k
        prefab: keeper
        position: [634, 518]
      - id: bbzsikma
        prefab: barrel
        position: [678, 587]
      - id: bffzkvsp
        prefab: hero
        position: [592, 560]
      - id: bvt8dyxg
        prefab: torch
        position: [944, 158]
      - id: cym3sidk
        prefab: potion
        position: [176, 373]
      - id: d8zbhzuz
        prefab: torch
        position: [626, 190]
      - id: dme3v7as
        prefab: torch
        position: [240, 158]
      - id: dr2h577f
        prefab: wisp
        position: [880, 245]
      - id: dykye5aw
        prefab: torch
        position: [48, 414]
      - id: dz37iy3h
        prefab: chest
        position: [592, 67]
      - id: e5gxrskk
        prefab: gem
        position: [560, 106]
      - id: eddnaxri
        prefab: torch
        position: [112, 222]
      - id: ending
        prefab: ending
        position: [528, 592]
      - id: ezm64zyz
        prefab: pillar
        position: [528, 566]
      - id: fhfrggbm
        prefab: tree
        position: [741, 298]
      - id: fkg7qcrq
        prefab: tree
        position: [448, 246]
      - id: g3cibs8d
        prefab: wisp
        position: [112, 373]
      - id: g7ghazww
        prefab: gem
        position: [944, 245]
      - id: gp55bd4m
        prefab: torch
        position: [558, 190]
      - id: gwdwsx6e
        prefab: potion
        position: [816, 309]
      - id: h2u8jzwn
        prefab: torch
        position: [240, 350]
      - id: hgpb77v2
        prefab: tree
        position: [504, 410]
      - id: hjvqnx34
        prefab: potion
        position: [880, 373]
      - id: hk9s5fge
        prefab: pillar
        position: [650, 115]
      - id: i4bidsci
        prefab: brazier
        position: [658, 272]
      - id: ihhfx3pg
        prefab: brazier
        position: [554, 67]
      - id: in9ia58s
        prefab: potion
        position: [304, 373]
      - id: iq4igbnp
        prefab: skeleton
        position: [176, 501]
      - id: irpd5cdz
        prefab: barrel
        position: [504, 493]
      - id: j2qx6muh
        prefab: gem
        position: [659, 48]
      - id: jb4ggvnb
        prefab: gold-door
        position: [592, 192]
      - id: jbzveq9n
        prefab: potion
        position: [688, 400]
      - id: jcq7qtdh
        prefab: gem
        position: [48, 181]
      - id: jx9bv6cs
        prefab: brazier
        position: [526, 272]
      - id: k3vswa3c
        prefab: skeleton
        position: [816, 437]
      - id: khx3qd38
        prefab: torch
        position: [368, 158]
      - id: kkt8vv4v
        prefab: torch
        position: [558, 478]
      - id: kv3fp3jf
        prefab: gem
        position: [48, 309]
      - id: kvgg8tu9
        prefab: skeleton
        position: [240, 245]
      - id: m28sn86n
        prefab: potion
        position: [944, 309]
      - id: mmj4efci
        prefab: gem
        position: [525, 48]
      - id: mmrbfheb
        prefab: barrel
        position: [517, 491]
      - id: mt8849u3
        prefab: pillar
        position: [534, 115]
      - id: ncrjcayh
        prefab: gem
        position: [672, 496]
      - id: nj8qfwgb
        prefab: statue
        position: [566, 272]
      - id: p8buipjk
        prefab: gem
        position: [1136, 373]
      - id: q8fmw2ib
        prefab: torch
        position: [240, 478]
      - id: qd497pea
        prefab: iron-door
        position: [720, 192]
      - id: qgbybv9i
        prefab: gem
        position: [1072, 501]
      - id: qi39wjxs
        prefab: statue
        position: [618, 272]
      - id: qk37r9t9
        prefab: pillar
        position: [656, 515]
      - id: qr3yj76b
        prefab: gem
        position: [624, 106]
      - id: r27ujau7
        prefab: gem
        position: [240, 373]
      - id: rgjpxsj4
        prefab: torch
        position: [176, 286]
      - id: rwf937k4
        prefab: torch
        position: [304, 222]
      - id: rxvekz8q
        prefab: gem
        position: [816, 245]
      - id: s656k9iy
        prefab: torch
        position: [816, 222]
      - id: sm7peya9
        prefab: gem
        position: [368, 181]
      - id: sy77y79q
        prefab: pillar
        position: [656, 566]
      - id: t3n5ik67
        prefab: gold-key
        position: [816, 501]
      - id: tdjugfi5
        prefab: torch
        position: [944, 478]
      - id: te9x7t7b
        prefab: gem
        position: [368, 501]
      - id: tmrqbmwm
        prefab: pillar
        position: [528, 515]
      - id: v2e6tf98
        prefab: gem
        position: [1008, 437]
      - id: v2m3d8t3
        prefab: torch
        position: [768, 126]
      - id: v7rk7uz4
        prefab: skeleton
        position: [1008, 245]
      - id: vck53z6t
        prefab: display
        position: [504, 592]
      - id: vivpvgab
        prefab: gem
        position: [1136, 245]
      - id: vp2x3kgj
        prefab: torch
        position: [304, 414]
      - id: vzgyzt8u
        prefab: torch
        position: [1136, 286]
      - id: wi8veswv
        prefab: potion
        position: [48, 373]
      - id: wmf7upkw
        prefab: gem
        position: [240, 437]
      - id: wuezv38m
        prefab: torch
        position: [176, 414]
      - id: x5tajc24
        prefab: tree
        position: [736, 381]
      - id: xhtbp4xs
        prefab: gem
        position: [240, 181]
      - id: xm469m4s
        prefab: wisp
        position: [1136, 437]
      - id: y6esfqzs
        prefab: tree
        position: [451, 378]
      - id: ydax38a8
        prefab: gem
        position: [880, 501]
      - id: yte44c7v
        prefab: gem
        position: [48, 437]
      - id: z26zykjq
        prefab: skeleton
        position: [1136, 309]
      - id: z3mwf83r
        prefab: gem
        position: [880, 309]
      - id: zgddtqgi
        prefab: brazier
        position: [555, 541]
      - id: zp9zexan
        prefab: torch
        position: [626, 478]
      - id: zqjwcngi
        prefab: skeleton
        position: [176, 181]
