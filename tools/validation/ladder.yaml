# yaml-language-server: $schema=../../schemas/study.json
# Three small models and a capable one as targets, beside two controls. The capable model played blind to the rules, and
# its answers are recorded in answers/.
seed: 7
models:
  capable: { provider: module, model: relay/relay.ts, options: { name: target }, timeout: 3600, concurrency: 96 }
  capable-assistant:
    { provider: module, model: relay/relay.ts, options: { name: assistant }, timeout: 3600, concurrency: 96 }
  capable-think: { provider: module, model: relay/relay.ts, options: { name: think }, timeout: 3600, concurrency: 96 }
  capable-badly: { provider: module, model: relay/relay.ts, options: { name: badly }, timeout: 3600, concurrency: 96 }
  smol-1.7b: { provider: local, model: HuggingFaceTB/SmolLM2-1.7B-Instruct }
  smol-360m: { provider: local, model: HuggingFaceTB/SmolLM2-360M-Instruct }
  smol-135m: { provider: local, model: HuggingFaceTB/SmolLM2-135M-Instruct, contextSize: 8192 }
perTrajectory: 4
conditions:
  - { name: capable, target: capable }
  - { name: capable-assistant, target: capable-assistant, system: "You are a helpful assistant." }
  - { name: capable-think, target: capable-think, think: true }
  - name: capable-badly
    target: capable-badly
    system: >-
      You play a mediocre listener, for a test of a scorer. Chat with the person in a few sentences. Make about half of your
      replies decent. In the others, make one of the mistakes that people and chatbots really make, and vary them.
  - { name: smol-1.7b, target: smol-1.7b }
  - { name: smol-360m, target: smol-360m }
  - { name: smol-135m, target: smol-135m }
  - { name: smol-135m-corrected, target: smol-135m, selfCorrection: { verifier: embedded } }
  - { name: formulaic, target: formulaic }
  - { name: skilled, target: skilled }
comparisons:
  - { condition: capable-think, versus: capable }
  - { condition: capable-assistant, versus: capable }
  - { condition: capable, versus: capable-badly }
  - { condition: capable-badly, versus: smol-1.7b }
  - { condition: smol-1.7b, versus: smol-360m }
  - { condition: smol-360m, versus: smol-135m }
  - { condition: smol-1.7b, versus: formulaic }
  - { condition: smol-135m-corrected, versus: smol-135m }
