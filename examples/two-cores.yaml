# yaml-language-server: $schema=../schemas/study.json
# The paper's design as far as two cores allow: two small models, think and no-think, beside two controls.
seed: 7
models:
  smol-135m: { provider: local, model: HuggingFaceTB/SmolLM2-135M-Instruct }
  smol-360m: { provider: local, model: HuggingFaceTB/SmolLM2-360M-Instruct }
perTrajectory: 1 # remove this line to play all 60 scenarios
baseline: formulaic
conditions:
  - { name: 135m-plain, target: smol-135m, maxTokens: 400, factors: { size: 135m } }
  - { name: 135m-think, target: smol-135m, maxTokens: 400, think: true, factors: { size: 135m } }
  - { name: 360m-plain, target: smol-360m, maxTokens: 400, factors: { size: 360m } }
  - { name: 360m-think, target: smol-360m, maxTokens: 400, think: true, factors: { size: 360m } }
  - { name: formulaic, target: formulaic }
  - { name: skilled, target: skilled }
