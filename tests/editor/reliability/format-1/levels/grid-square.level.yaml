grid: square
stagger_axis: y
stagger_index: odd
hex_side: 6
endless: false
size: [24, 14]
render_order: left_up
palette: blue-beetle
world: workshop
world_position: [0, 0]
triggers:
  - when:
      event: timer
      seconds: 0.5
    do:
      - {step: set, variable: score, value: "2"}
  - when:
      event: timer
      seconds: 0.7
    do:
      - {step: destroy, who: entity, entity: child}
  - when:
      event: timer
      seconds: 0.9
    do:
      - {step: hide, who: prefab, prefab: thing}
  - when:
      event: timer
      seconds: 1.1
    do:
      - step: follow
        who: entity
        entity: mark
        path: mark
        speed: 75
        backwards: true
        wait: true
  - when:
      event: timer
      seconds: 1.3
    do:
      - step: set_values
        place: mark
        layer: values
        cell: 2
  - when:
      event: timer
      seconds: 1.5
    do:
      - {step: music, sound: coin.wav, seconds: 0.625}
  - when:
      event: timer
      seconds: 100
    do:
      - {step: fade_out, color: "#e0a120c0", seconds: 0.625}
  - when:
      event: timer
      seconds: 1.9000000000000001
    do:
      - {step: flash_screen, flash: "#e0a140c0", seconds: 0.625}
  - when:
      event: timer
      seconds: 2.1
    do:
      - {step: burst, who: entity, entity: mark}
  - when:
      event: timer
      seconds: 2.3
    do:
      - step: level_palette
        palette: blue-beetle
        fade: 1
        wait: true
  - when:
      event: timer
      seconds: 2.5
    do:
      - {step: wait, seconds: 0.625}
  - when:
      event: timer
      seconds: 2.7
    do:
      - {step: save}
gravity: 300
lighting:
  ambient: "#e0a068c0"
  face_depth: 20
weather:
  rain: 1
  snow: 1
  wind: 1
  splashes: true
  stops_at_solids: false
  fog: 1
  fog_color: "#e0a068c0"
  fog_drift: 10
  lightning: 1
  thunder: coin.wav
fog_of_war:
  active: false
  range: 10
  player: 1
  color: "#e0a068c0"
  remembered: 0.75
transition:
  seconds: 1
  wipe: left
  color: "#e0a068c0"
fields:
  - {key: depth, type: int}
values:
  depth: 3
layers:
  - id: back
    kind: group
    offset: [2, 1]
    opacity: 0.8
    fields:
      - {key: far, type: bool}
    values:
      far: true
  - id: sky
    kind: image
    group: back
    parallax: [0.5, 0.5]
    tint: "#8090a0"
    image: images/layered.png
    repeat_x: true
    repeat_y: true
  - id: tiles
    name: tiles
    collides: false
    blend: add
    palette: blue-beetle
    emissive: true
    drop_shadow: [2, 2]
    shadow_opacity: 0.5
  - id: values
    name: values
    kind: values
    cell_size: [16, 16]
    legend:
      - {value: 1, name: Wall, collision: solid}
  - id: dress
    kind: rules
    source: values
    rules: ground
    seed: 5
  - id: things
    kind: entities
    depth_sort: true
    entities:
      - id: a
        prefab: thing
        position: [190, 110]
        components:
          top_down:
            player: true
          camera:
            smoothing: 0.1
            bounded: false
      - id: child
        prefab: thing
        position: [310, 50]
        rotation: 30
        scale: [2, 1]
        parent: mark
        shape: polygon
        points: [[0, 0], [9, 0], [0, 9]]
        without: [note]
      - id: mark
        prefab: thing
        position: [300, 60]
        shape: path
        points: [[0, 0], [30, 20], [0, 40]]
        components:
          body: {}
          particles: {}
      - id: p100
        prefab: thing
        position: [20, 30]
        components:
          sprite:
            sprite: workshop
            clip: idle
            flip_x: true
            flip_y: true
            opacity: 0.75
            tint: "#e0a060c0"
            palette: blue-beetle
            flash: "#e0a060c0"
            blend: add
            lit: at_feet
            smooth: true
            directions: 1
            attach_to: ""
      - id: p101
        prefab: thing
        position: [40, 30]
        components:
          text:
            text: Score {score}
            color: "#e0a060c0"
            outline: "#e0a060c0"
            align: center
            on_screen: true
            anchor: top
            screen_position: [10, 10]
            scale: 2
            font_size: 15
            smooth: false
            bitmap_font: workshop
            characters: "0123456789"
      - id: p102
        prefab: thing
        position: [60, 30]
        components:
          bar:
            shows: health
            variable: score
            full: 12.5
            full_variable: keys
            entity: mark
            anchor: top
            screen_position: [10, 30]
            size: [80, 10]
            fills: left
            color: "#e0a060c0"
            background: "#e0a060c0"
            border: "#e0a060c0"
      - id: p103
        prefab: thing
        position: [80, 30]
        components:
          button:
            text: Score {score}
            does: go_to_level
            level: grid-square
            menu: mark
            menu_prefab: thing
            variable: score
            action: pause
            player: 1
            bus: voices
            signal: gate
            shortcut: pause
            anchor: top
            screen_position: [1, 1]
            size: [100, 23]
            color: "#e0a060c0"
            background: "#e0a060c0"
            highlight: "#e0a060c0"
            press_sound: coin.wav
            move_sound: coin.wav
            scale: 2
            font_size: 15
            smooth: false
            bitmap_font: workshop
            characters: "0123456789"
      - id: p104
        prefab: thing
        position: [100, 30]
        components:
          menu:
            title: gate
            open: false
            opens_on: pause
            pauses: false
            can_close: false
            items:
              - text: Score {score}
                does: go_to_level
                level: grid-square
                menu: mark
                menu_prefab: thing
                variable: score
                action: interact
                player: 1
                bus: voices
                signal: gate
            anchor: top
            screen_position: [1, 1]
            width: 150
            shade: "#e0a060c0"
            color: "#e0a060c0"
            background: "#e0a060c0"
            highlight: "#e0a060c0"
            press_sound: coin.wav
            move_sound: coin.wav
            scale: 2
            font_size: 15
            smooth: false
            bitmap_font: workshop
            characters: "0123456789"
      - id: p105
        prefab: thing
        position: [120, 30]
        components:
          collider:
            shape: circle
            hit_box: fist
            fit_art: true
            inset: 1
            size: [20, 20]
            offset: [1, 1]
            solid: true
            one_way: true
            sensor: true
            layer: default
      - id: p106
        prefab: thing
        position: [140, 30]
        components:
          platformer:
            player: false
            player_number: 1
            run_speed: 137.5
            acceleration: 1125
            braking: 1625
            air_control: 0.938
            jump_height: 67.5
            short_jump_height: 22.5
            fall_gravity: 1.688
            max_fall_speed: 425
            coyote_time: 8
            jump_buffer: 9
            jump_sound: coin.wav
            air_jumps: 1
            wall_jump: true
            wall_jump_push: 162.5
            wall_slide: true
            wall_slide_speed: 62.5
            dash: true
            dash_action: pause
            dash_distance: 60
            dash_speed: 375
            dash_cooldown: 0.5
            dash_sound: coin.wav
            death_sound: coin.wav
      - id: p107
        prefab: thing
        position: [160, 30]
        components:
          path_follower:
            path: mark
            offset: [80, 1]
            speed: 50
            route: loop
            pause: 0.625
            eases: true
            faces: true
            active: false
      - id: p108
        prefab: thing
        position: [20, 66]
        components:
          top_down:
            player: false
            player_number: 1
            chase: player
            target: mark
            target_tag: thing
            chase_range: 1
            needs_sight: true
            stop_distance: 1
            cost_layer: values
            speed: 112.5
            acceleration: 1125
            braking: 1625
            diagonals: false
            turns: true
            dash: true
            dash_action: pause
            dash_distance: 60
            dash_speed: 375
            dash_cooldown: 0.5
            dash_sound: coin.wav
            death_sound: coin.wav
      - id: p109
        prefab: thing
        position: [40, 66]
        components:
          grid_mover:
            player: false
            player_number: 1
            chase: player
            target: mark
            target_tag: thing
            chase_range: 1
            needs_sight: true
            stop_distance: 1
            cost_layer: values
            step_time: 0.188
            pause: 1
            diagonals: true
            pushable: true
            step_sound: coin.wav
            death_sound: coin.wav
      - id: p110
        prefab: thing
        position: [60, 66]
        components:
          screen_wrap:
            around: screen
            horizontal: false
            vertical: false
      - id: p111
        prefab: thing
        position: [80, 66]
        components:
          body:
            density: 1.25
            friction: 0.75
            bounce: 1
            turns: true
      - id: p112
        prefab: thing
        position: [100, 66]
        components:
          body: {}
          joint:
            kind: spring
            body: mark
            to: p100
            anchor: [1, 1]
            length: 1
            frequency: 2.5
            damping: 0.375
            limited: true
            lower: -56.25
            upper: 56.25
            motor_strength: 1
            motor_speed: 1
            collide: true
            color: "#e0a060c0"
      - id: p113
        prefab: thing
        position: [120, 66]
        components:
          health:
            max: 4
            team: gate
            invulnerable_time: 1
            blinks: false
            hurt_flash: "#e0a060c0"
            at_zero: stay
            drops: thing
            variable: score
            hurt_sound: coin.wav
            death_sound: coin.wav
      - id: p114
        prefab: thing
        position: [140, 66]
        components:
          damage:
            active: false
            amount: 2
            hit_box: fist
            affects: others
            team: gate
            interval: 0.625
            knock_back: 175
            used_up: true
            breaks_on_solids: true
            sound: coin.wav
      - id: p115
        prefab: thing
        position: [160, 66]
        components:
          spawner:
            active: false
            prefab: thing
            on: signal
            frame_event: step
            signal: gate
            action: pause
            interval: 2.5
            delay: 1
            count: 2
            max_alive: 13
            total: 1
            point: hand
            offset: [1, 1]
            area: [1, 1]
            velocity: [1, 1]
            aim: facing
            spread: 1
            lifetime: 1
            sound: coin.wav
      - id: p116
        prefab: thing
        position: [20, 102]
        components:
          camera_zone:
            seconds: 0.625
            priority: 1
            active: false
      - id: p117
        prefab: thing
        position: [40, 102]
        components:
          pickup:
            variable: score
            amount: 2
            sound: coin.wav
            leaves: workshop
      - id: p118
        prefab: thing
        position: [60, 102]
        components:
          hazard:
            active: false
      - id: p119
        prefab: thing
        position: [80, 102]
        components:
          goal:
            next_level: grid-square
            message: gate
            sound: coin.wav
      - id: p120
        prefab: thing
        position: [100, 102]
        components:
          entrance:
            name: gate
            faces_left: true
      - id: p121
        prefab: thing
        position: [120, 102]
        components:
          script:
            script: workshop
      - id: p122
        prefab: thing
        position: [140, 102]
        components:
          sound:
            sound: coin.wav
            playing: false
            loop: true
            volume: 0.75
            positional: false
            range: 300
            bus: voices
            priority: 1
            dont_interrupt: true
      - id: p123
        prefab: thing
        position: [160, 102]
        components:
          light:
            active: false
            shape: cone
            color: "#e0a060c0"
            strength: 1.25
            radius: 120
            falloff: 0.25
            direction: 1
            spread: 87.5
            follows_heading: true
            offset: [1, 1]
            flicker: 1
            shadows: false
      - id: p124
        prefab: thing
        position: [20, 138]
        components:
          shadow:
            blocks_light: false
            blocks_sight: true
            drop: blob
            offset: [1, 1]
            opacity: 0.5
      - id: p125
        prefab: thing
        position: [40, 138]
        components:
          sight:
            active: false
            range: 10
            player: 1
      - id: p126
        prefab: thing
        position: [60, 138]
        components:
          particles:
            active: false
            rate: 37.5
            burst: 1
            burst_on: start
            interval: 1.25
            lifetime: 1.25
            variety: 0.375
            direction: -112.5
            spread: 50
            speed: 37.5
            gravity: [1, 1]
            offset: [1, 1]
            area: [1, 1]
            trail: false
            look: disc
            sprite: workshop
            clip: idle
            size: 2.5
            blend: add
            emissive: true
            size_curve: [[0, 1], [1, 1]]
            speed_curve: [[0, 1], [1, 1]]
            colors:
              - {}
              - {at: 1, color: "#ffffff00"}
      - id: p127
        prefab: thing
        position: [80, 138]
        components:
          water:
            active: false
            reflects: left
            reflection: 0.75
            color: "#e0a060c0"
            ripple: 1.875
            wavelength: 12.5
            speed: 0.875
            glints: 0.375
      - id: p128
        prefab: thing
        position: [100, 138]
        components:
          weather:
            rain: 1
            snow: 1
            wind: 1
            splashes: false
            stops_at_solids: true
            fog: 1
            fog_color: "#e0a060c0"
            fog_drift: 10
            lightning: 1
            thunder: coin.wav
      - id: p129
        prefab: thing
        position: [120, 138]
        components:
          note:
            text: Score {score}
            color: "#e0a060c0"
      - id: rules
        prefab: thing
        position: [200, 110]
        components:
          triggers:
            list:
              - when:
                  event: enter
                  who: entity
                  entity: mark
                if:
                  - test: variable
                    join: or
                    not: true
                    variable: score
                    is: different
                    value: "2"
                do:
                  - {step: add, variable: gems, amount: 1}
              - when:
                  event: interact
                  action: interact
                  prompt: gate
                if:
                  - test: inside
                    join: or
                    not: false
                    who: tagged
                    tag: thing
                do:
                  - {step: add, variable: gems, amount: 5}
              - when:
                  event: signal
                  signal: gate
                if:
                  - test: tag
                    join: or
                    not: true
                    who: prefab
                    prefab: thing
                    has: thing
                do:
                  - {step: add, variable: gems, amount: 9}
              - when:
                  event: frame_event
                  who: entity
                  entity: mark
                  frame_event: step
                if:
                  - test: held
                    join: or
                    not: true
                    action: interact
                do:
                  - {step: add, variable: gems, amount: 13}
        values:
          friend: mark
