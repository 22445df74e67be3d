cell_size: [16, 16]
size: [72, 28]
background: "#332236"
music: old-stones.ogg
triggers:
  - name: Fade in
    when:
      event: start
    do:
      - {step: fade_in}
layers:
  - id: wall
    name: Far wall
    kind: image
    locked: true
    parallax: [0.7, 0.7]
    image: images/keep-wall.png
    repeat_x: true
    repeat_y: true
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
      - id: 2fk2aedq
        prefab: door
        position: [64, 144]
        order: -1
      - id: 2netsarq
        prefab: coin
        position: [616, 142]
      - id: 32whswki
        prefab: trap
        position: [664, 400]
      - id: 42ss7s2p
        prefab: heart
        position: [440, 160]
      - id: 482fsih7
        prefab: torch
        position: [696, 360]
        order: -2
      - id: 4auac2zf
        prefab: coin
        position: [488, 366]
      - id: 5xmpag8z
        prefab: trap
        position: [488, 400]
      - id: 6rbxkqhs
        prefab: spikes
        position: [488, 208]
      - id: 6virbsck
        name: Trap clock 2
        position: [568, 312]
        shape: point
        components:
          triggers:
            list:
              - name: Spring the traps
                when:
                  event: timer
                  seconds: 2.4
                  delay: 0.8
                do:
                  - step: animate
                    who: linked
                    link: traps
                    clip: warn
                  - {step: wait, seconds: 0.4}
                  - step: animate
                    who: linked
                    link: traps
                    clip: up
                  - step: set_field
                    who: linked
                    link: traps
                    field: damage.active
                    value: "true"
                  - {step: wait, seconds: 0.8}
                  - step: set_field
                    who: linked
                    link: traps
                    field: damage.active
                    value: "false"
                  - step: animate
                    who: linked
                    link: traps
                    clip: down
        fields:
          - {key: traps, type: entity, list: true}
        values:
          traps: ["ygd5ictd", "q4bkz34r", "aqu5i98r"]
      - id: 6yhdnxzg
        prefab: bat
        position: [912, 270]
        order: 3
      - id: 74vehk44
        prefab: coin
        position: [200, 350]
      - id: 7e2z96rg
        prefab: torch
        position: [456, 360]
        order: -2
      - id: 7upbf8yq
        prefab: coin
        position: [568, 366]
      - id: 86av5xub
        prefab: coin
        position: [1080, 110]
      - id: 8prabpc5
        name: Well
        position: [768, 224]
        order: -3
        shape: box
        size: [384, 224]
        components:
          camera_zone: {}
      - id: 9877i2sz
        prefab: heart
        position: [824, 336]
      - id: 9gyb6jye
        name: Gallery
        position: [384, 224]
        order: -3
        shape: box
        size: [384, 224]
        components:
          camera_zone: {}
      - id: 9pn6nb8v
        prefab: trap
        position: [504, 400]
      - id: 9t6sazhu
        prefab: coin
        position: [200, 286]
      - id: akr58stq
        prefab: spikes
        position: [472, 208]
      - id: an6j4uzr
        prefab: lift
        name: Well lift
        position: [1072, 410]
        components:
          path_follower:
            offset: [0, -224]
            speed: 70
            pause: 1.2
            eases: true
            active: false
      - id: aqu5i98r
        prefab: trap
        position: [584, 400]
      - id: auu6efky
        prefab: torch
        position: [712, 120]
        order: -2
      - id: axeuvrmn
        prefab: gate
        name: Far gate
        position: [392, 176]
      - id: axxvunje
        prefab: spikes
        position: [552, 208]
      - id: b2m8e2c3
        prefab: sign
        name: Hall sign
        position: [136, 400]
        components:
          triggers:
            list:
              - name: Read
                when:
                  event: interact
                  prompt: "E: read"
                do:
                  - step: say
                    text: "THE OLD KEEP\nVisitors will please lock the gate behind them."
      - id: b3r5rb7p
        prefab: trap
        position: [648, 400]
      - id: cg4fp8mi
        prefab: spikes
        position: [632, 208]
      - id: cxex8bk7
        prefab: torch
        position: [168, 104]
        order: -2
      - id: d3t45gsv
        prefab: bat
        position: [576, 46]
        order: 3
      - id: dib4i5cu
        prefab: lever
        name: Gate lever
        position: [840, 80]
        components:
          triggers:
            list:
              - name: Open the far gate
                when:
                  event: interact
                  prompt: "E: pull"
                do:
                  - {step: animate, clip: pulled}
                  - {step: sound, sound: lever.wav}
                  - step: look
                    who: entity
                    entity: axeuvrmn
                    seconds: 0.8
                    wait: true
                  - {step: sound, sound: gate.wav}
                  - step: move
                    who: entity
                    entity: axeuvrmn
                    offset: [0, -44]
                    wait: true
                  - {step: look_back, seconds: 0.8}
                runs: once
                remembered: true
      - id: ehhpxzt7
        prefab: coin
        position: [1064, 110]
      - id: ending
        prefab: ending
        position: [64, 272]
      - id: eqfyi7u7
        prefab: lantern
        position: [968, 176]
      - id: f5m7ynge
        prefab: torch
        position: [584, 360]
        order: -2
      - id: g7x8fgce
        prefab: coin
        position: [280, 126]
      - id: gd87fje7
        name: Hall
        position: [0, 224]
        order: -3
        shape: box
        size: [384, 224]
        components:
          camera_zone: {}
      - id: gitact85
        name: Trap clock 3
        position: [648, 312]
        shape: point
        components:
          triggers:
            list:
              - name: Spring the traps
                when:
                  event: timer
                  seconds: 2.4
                  delay: 1.6
                do:
                  - step: animate
                    who: linked
                    link: traps
                    clip: warn
                  - {step: wait, seconds: 0.4}
                  - step: animate
                    who: linked
                    link: traps
                    clip: up
                  - step: set_field
                    who: linked
                    link: traps
                    field: damage.active
                    value: "true"
                  - {step: wait, seconds: 0.8}
                  - step: set_field
                    who: linked
                    link: traps
                    field: damage.active
                    value: "false"
                  - step: animate
                    who: linked
                    link: traps
                    clip: down
        fields:
          - {key: traps, type: entity, list: true}
        values:
          traps: ["ytys7np9", "b3r5rb7p", "32whswki"]
      - id: grsaaacq
        prefab: coin
        position: [296, 318]
      - id: hbpmgdi2
        prefab: spikes
        position: [616, 208]
      - id: hpctude6
        prefab: spikes
        position: [520, 208]
      - id: ht3ah5m4
        prefab: torch
        position: [856, 136]
        order: -2
      - id: hvekwrt7
        prefab: coin
        position: [264, 126]
      - id: hwwyx9dq
        prefab: spikes
        position: [504, 208]
      - id: isx3kg93
        prefab: coin
        position: [904, 318]
      - id: iv9rdncs
        prefab: locked-gate
        name: Hall gate
        position: [360, 400]
      - id: j9rfrcrp
        prefab: spikes
        position: [664, 208]
      - id: jfsj7jmx
        prefab: spikes
        position: [648, 208]
      - id: jts368pq
        prefab: torch
        position: [136, 360]
        order: -2
      - id: jzwzj678
        name: Trap clock 1
        position: [488, 312]
        shape: point
        components:
          triggers:
            list:
              - name: Spring the traps
                when:
                  event: timer
                  seconds: 2.4
                do:
                  - step: animate
                    who: linked
                    link: traps
                    clip: warn
                  - {step: wait, seconds: 0.4}
                  - step: animate
                    who: linked
                    link: traps
                    clip: up
                  - step: set_field
                    who: linked
                    link: traps
                    field: damage.active
                    value: "true"
                  - {step: wait, seconds: 0.8}
                  - step: set_field
                    who: linked
                    link: traps
                    field: damage.active
                    value: "false"
                  - step: animate
                    who: linked
                    link: traps
                    clip: down
        fields:
          - {key: traps, type: entity, list: true}
        values:
          traps: ["sa9cp6wz", "5xmpag8z", "9pn6nb8v"]
      - id: k4gmm488
        prefab: torch
        position: [856, 360]
        order: -2
      - id: k5nak6ts
        prefab: goal
        position: [118, 144]
        components:
          goal:
            next_level: summit
      - id: kbyeg3uh
        prefab: torch
        position: [1016, 136]
        order: -2
      - id: kppf3syh
        prefab: hero
        position: [72, 400]
        order: 5
      - id: kzjs7zq5
        prefab: beetle
        position: [264, 176]
        order: 1
      - id: m346k5ci
        prefab: lift
        name: Ferry
        position: [664, 186]
        components:
          path_follower:
            offset: [-176, 0]
            speed: 56
            pause: 0.8
            eases: true
      - id: m5s4wrti
        prefab: spikes
        position: [536, 208]
      - id: m672vgzy
        prefab: score
        position: [40, 272]
      - id: mme6m8p9
        prefab: spikes
        position: [680, 208]
      - id: n4jfwvaa
        prefab: coin
        position: [920, 126]
      - id: nzsknz24
        prefab: lantern
        position: [760, 400]
      - id: q4bkz34r
        prefab: trap
        position: [568, 400]
      - id: qa333uuu
        prefab: coin
        position: [248, 126]
      - id: rxhatrxj
        name: Lookout
        position: [0, 0]
        order: -3
        shape: box
        size: [384, 224]
        components:
          camera_zone: {}
      - id: sa9cp6wz
        prefab: trap
        position: [472, 400]
      - id: sbzpxx3f
        prefab: key
        position: [168, 288]
      - id: sciaw4jq
        prefab: lever
        name: Lift lever
        position: [1016, 400]
        components:
          triggers:
            list:
              - name: Start the lift
                when:
                  event: interact
                  prompt: "E: pull"
                do:
                  - {step: animate, clip: pulled}
                  - {step: sound, sound: lever.wav}
                  - {step: wait, seconds: 1}
                  - {step: sound, sound: gate.wav}
                  - step: set_field
                    who: entity
                    entity: an6j4uzr
                    field: path_follower.active
                    value: "true"
                runs: once
                remembered: true
      - id: sgb6r5p8
        prefab: spikes
        position: [568, 208]
      - id: tvumubet
        prefab: coin
        position: [584, 134]
      - id: tw2yqm89
        prefab: coin
        position: [648, 366]
      - id: u43sdn6e
        prefab: coin
        position: [552, 142]
      - id: u9s65vtn
        prefab: spikes
        position: [584, 208]
      - id: usi9kfde
        prefab: coin
        position: [872, 78]
      - id: uzbfrsgj
        prefab: coin
        position: [280, 318]
      - id: v8av4uya
        name: Pit
        position: [384, 0]
        order: -3
        shape: box
        size: [384, 224]
        components:
          camera_zone: {}
      - id: vhn7rqqb
        name: Tower
        position: [768, 0]
        order: -3
        shape: box
        size: [384, 224]
        components:
          camera_zone: {}
      - id: x6rvpzg9
        prefab: torch
        position: [440, 120]
        order: -2
      - id: ygd5ictd
        prefab: trap
        position: [552, 400]
      - id: ynnukyiy
        prefab: spikes
        position: [600, 208]
      - id: ysvneq6r
        prefab: torch
        position: [1000, 360]
        order: -2
      - id: yt5b75s6
        prefab: torch
        position: [312, 360]
        order: -2
      - id: ytys7np9
        prefab: trap
        position: [632, 400]
      - id: z5wcqnbf
        prefab: door
        position: [72, 400]
        order: -1
      - id: zhmzqea4
        prefab: coin
        position: [920, 318]
      - id: ztuvcdkw
        prefab: torch
        position: [312, 120]
        order: -2
  - id: earth
    name: Ground tiles
    kind: rules
    source: ground
    rules: ground
  - id: ground
    name: Ground
    kind: values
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
