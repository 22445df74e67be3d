components:
  sprite:
    sprite: chest
  collider:
    size: [18, 8]
    solid: true
  triggers:
    list:
      - name: Open the chest
        when:
          event: interact
          prompt: Open
        do:
          - {step: destroy, who: tagged, tag: enemy}
          - {step: highlight, radius: 30}
          - {step: wait}
          - {step: animate, clip: open}
          - {step: sound, sound: win.ogg}
          - {step: burst}
          - {step: flash_screen, flash: "#fff0b0"}
          - {step: dim, darkness: 0}
          - {step: set_field, field: particles.rate, value: "40"}
          - step: set_effect
            value: "#d8b8a0"
            fade: 1.5
            effect: lighting.ambient
            wait: true
          - {step: win, text: "The last ember burns again!\nGems: {gems}"}
        runs: once
  light:
    color: "#ffd866"
    radius: 40
    offset: [0, 2]
    flicker: 0.3
  shadow:
    blocks_light: false
    drop: blob
    offset: [0, -1]
  particles:
    rate: 0
    burst: 160
    lifetime: 1.6
    variety: 0.6
    spread: 110
    speed: 150
    gravity: [0, 170]
    offset: [0, -8]
    area: [10, 2]
    look: streak
    size: 1
    blend: add
    emissive: true
    colors:
      - {at: 0, color: "#fffbe0"}
      - {at: 0.5, color: "#ffd866"}
      - {at: 1, color: "#ff6a2800"}
