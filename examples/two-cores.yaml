# yaml-language-server: $schema=../schemas/study.json
# The paper's design as far as two cores allow: two small models, think and no-think, beside two controls.
seed: 7
models:
  smol-135m: { provider: local, model: HuggingFaceTB/SmolLM2-135M-Instruct, contextSize: 1024 }
  smol-360m: { provider: local, model: HuggingFaceTB/SmolLM2-360M-Instruct, contextSize: 1024 }
user: scripted
appraiser: embedded
observer: embedded
scenarios: aeb
maxTurns: 5 # with the short replies, this keeps the run under half an hour
baseline: formulaic
conditions:
  - { name: 135m-plain, target: smol-135m, maxTokens: 32, factors: { size: 135m } }
  - { name: 135m-think, target: smol-135m, maxTokens: 32, think: true, factors: { size: 135m } }
  - { name: 360m-plain, target: smol-360m, maxTokens: 32, factors: { size: 360m } }
  - { name: 360m-think, target: smol-360m, maxTokens: 32, think: true, factors: { size: 360m } }
  - { name: formulaic, target: formulaic }
  - { name: skilled, target: skilled }
