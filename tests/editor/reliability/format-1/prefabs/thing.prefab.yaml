tags: [thing]
components:
  sprite:
    sprite: workshop
    clip: idle
  collider:
    size: [8, 8]
  note:
    text: A part
fields:
  - {key: friend, type: entity}
  - {key: mood, type: enum, choices: [calm, cross]}
  - key: loot
    type: asset
    list: true
    asset: prefab
  - {key: hue, type: color}
  - {key: spot, type: point}
  - {key: weight, type: number}
  - {key: label, type: text}
values:
  hue: "#102030"
  label: "été: #1"
  loot: [coin]
  mood: cross
  spot: [1, 2]
  weight: 0.5
