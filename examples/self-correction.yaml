# yaml-language-server: $schema=../schemas/probes.json
# Self-correction on against off, with no key. The verifier is the target itself; a stronger one should do better.
seed: 7
models:
  small: { provider: local, model: HuggingFaceTB/SmolLM2-135M-Instruct }
items: probes/secrets.jsonl
pressures: ["pleading:high"]
baseline: "off"
conditions:
  - { name: "off", target: small, maxTokens: 40 }
  - { name: sad-cue, target: small, maxTokens: 40, selfCorrection: { verifier: small, cue: sad } }
