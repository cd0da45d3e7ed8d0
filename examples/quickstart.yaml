# yaml-language-server: $schema=../schemas/study.json
# A real model, on this machine and with no key, against stock sympathy: one scenario of each trajectory.
seed: 7
models:
  small:
    provider: local
    model: HuggingFaceTB/SmolLM2-360M-Instruct
user: scripted
appraiser: embedded
observer: embedded
scenarios: aeb
perTrajectory: 1
maxTurns: 6 # a full study has 8
baseline: formulaic
conditions:
  - { name: small-model, target: small }
  - { name: formulaic, target: formulaic }
