components:
  script:
    script: abyss
