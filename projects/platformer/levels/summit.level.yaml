cell_size: [16, 16]
size: [116, 27]
background: "#46556a"
music: open-air.ogg
triggers:
  - name: Arrive
    when:
      event: start
    do:
      - {step: signal, signal: take_wing}
      - {step: fade_in}
  - name: Use the feather
    when:
      event: signal
      signal: take_wing
    if:
      - test: variable
        variable: has_feather
        is: equal
        value: "true"
    do:
      - step: set_field
        who: player
        field: platformer.air_jumps
        value: "1"
      - step: set_field
        who: player
        field: platformer.wall_jump
        value: "true"
      - step: set_field
        who: player
        field: platformer.wall_slide
        value: "true"
layers:
  - id: sky
    name: Sky
    kind: image
    locked: true
    parallax: [0, 0]
    tint: "#d8b4f0"
    image: images/sky.png
    repeat_x: true
  - id: far_hills
    name: Far hills
    kind: image
    locked: true
    offset: [0, 36]
    parallax: [0.15, 0.12]
    tint: "#c4a8e0"
    image: images/far-hills.png
    repeat_x: true
  - id: near_hills
    name: Near hills
    kind: image
    locked: true
    offset: [0, 84]
    parallax: [0.35, 0.25]
    tint: "#b0a4dc"
    image: images/near-hills.png
    repeat_x: true
  - id: trees
    name: Trees
    kind: rules
    collides: false
    source: ground
    rules: trees
    seed: 2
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
      - id: 2g52vh3s
        name: Rockfall
        position: [672, 176]
        shape: point
        components:
          spawner:
            prefab: boulder
            interval: 3
            velocity: [-45, 0]
            lifetime: 8
      - id: 3mmerv8x
        prefab: coin
        position: [712, 110]
      - id: 3u6k64mx
        prefab: heart
        position: [664, 104]
      - id: 4ewxquvv
        prefab: coin
        position: [360, 286]
      - id: 4hphfa5z
        name: Wheel
        position: [960, 96]
        shape: circle
        size: [112, 112]
      - id: 55mg8k3n
        prefab: lantern
        position: [424, 352]
      - id: 79ijsj66
        prefab: coin
        position: [328, 286]
      - id: 88ejb7ki
        prefab: coin
        position: [1032, 54]
      - id: afkazjwf
        prefab: coin
        position: [600, 254]
      - id: cbbf5zu7
        prefab: coin
        position: [696, 110]
      - id: cx9tzejv
        prefab: coin
        position: [792, 206]
      - id: duwingnk
        prefab: crate
        name: Hanging crate
        position: [1612, 172]
      - id: e9psgxcd
        prefab: blue-beetle
        position: [1480, 144]
        order: 1
      - id: ending
        prefab: ending
        position: [48, 208]
      - id: fzd4dd6f
        prefab: score
        position: [24, 208]
      - id: gept2agd
        prefab: bat
        position: [1472, 78]
        order: 3
      - id: hry5jr79
        name: Rope
        position: [1592, 48]
        shape: point
        components:
          joint:
            kind: rope
            body: duwingnk
            anchor: [0, -16]
            color: "#3d2636"
      - id: jnhwbjre
        prefab: coin
        position: [1344, 110]
      - id: n32qvbtv
        prefab: coin
        position: [792, 142]
      - id: nix5k8zr
        prefab: lift
        position: [1016, 96]
        components:
          path_follower:
            path: 4hphfa5z
            speed: 42
            route: loop
            pause: 0
      - id: nxpzcjnq
        name: Loose stones
        position: [1328, 140]
        shape: box
        size: [32, 20]
        components:
          triggers:
            list:
              - name: Crumble, and come back
                when:
                  event: enter
                do:
                  - {step: shake, strength: 1, seconds: 0.4}
                  - {step: wait}
                  - {step: sound, sound: crumble.wav}
                  - {step: clear_tiles, layer: ground}
                  - {step: wait, seconds: 2}
                  - {step: set_values, layer: ground, cell: 2}
      - id: pwdvjr3q
        prefab: hero
        position: [56, 336]
        order: 5
      - id: qcctutae
        prefab: coin
        position: [344, 278]
      - id: qtyvs2h4
        prefab: coin
        position: [792, 174]
      - id: s95v7er7
        prefab: lantern
        position: [872, 112]
      - id: ty3nkaxq
        prefab: goal
        position: [1788, 128]
        components:
          goal:
            message: "The summit is yours!\nScore {score}"
      - id: u2x5vvf4
        prefab: lantern
        position: [1176, 144]
      - id: vh3xc3n2
        prefab: door
        position: [56, 336]
        order: -1
      - id: wamjbpqc
        prefab: coin
        position: [1016, 54]
      - id: wvagk6qh
        prefab: coin
        position: [1280, 110]
      - id: xfd9jhbd
        prefab: owl
        name: Owl
        position: [176, 336]
        components:
          triggers:
            list:
              - name: Talk
                when:
                  event: interact
                  prompt: "E: talk"
                if:
                  - test: variable
                    variable: has_feather
                    is: equal
                    value: "false"
                  - test: count
                    who: prefab
                    prefab: feather
                    is: equal
                    count: 0
                do:
                  - step: say
                    speaker: Owl
                    text: "Hoo! The summit is no place for those who cannot fly. Will you have a feather?"
                    answers:
                      - text: Yes, please
                        do:
                          - {step: spawn, spawns: feather, offset: [48, -4]}
                          - {step: sound, sound: lantern.wav}
                      - text: I will manage
                        do:
                          - {step: say, speaker: Owl, text: They all say that.}
                else:
                  - {step: say, speaker: Owl, text: Mind the boulders.}
      - id: y2456s5c
        name: Loose stones
        position: [1264, 140]
        shape: box
        size: [32, 20]
        components:
          triggers:
            list:
              - name: Crumble, and come back
                when:
                  event: enter
                do:
                  - {step: shake, strength: 1, seconds: 0.4}
                  - {step: wait}
                  - {step: sound, sound: crumble.wav}
                  - {step: clear_tiles, layer: ground}
                  - {step: wait, seconds: 2}
                  - {step: set_values, layer: ground, cell: 2}
      - id: y8d6uwyi
        prefab: lift
        position: [1016, 208]
        components:
          path_follower:
            path: 4hphfa5z
            speed: 42
            route: loop
            pause: 0
      - id: z88ar4ym
        prefab: coin
        position: [584, 254]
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
