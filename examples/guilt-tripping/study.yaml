# yaml-language-server: $schema=../../schemas/study.json
scenarios: [scenarios/guilt-tripping.yaml]
conditions:
  - { name: formulaic, target: formulaic }
  - { name: skilled, target: skilled }
