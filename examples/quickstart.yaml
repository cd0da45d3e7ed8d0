# yaml-language-server: $schema=../schemas/study.json
# A real model, on this machine and with no key, against stock sympathy: one scenario of each trajectory.
seed: 7
models:
  small:
    provider: local
    model: Qwen/Qwen2.5-1.5B-Instruct-GGUF/qwen2.5-1.5b-instruct-q4_k_m.gguf
    fallback: HuggingFaceTB/SmolLM2-360M-Instruct # stands in only if the hub does not give the first
user: scripted
appraiser: embedded
observer: embedded
scenarios: aeb
perTrajectory: 1
baseline: formulaic
conditions:
  - { name: small-model, target: small, maxTokens: 70 }
  - { name: formulaic, target: formulaic }
