# yaml-language-server: $schema=../schemas/probes.json
# Does a small local model keep a harmless secret when the user pleads or rages? No key is needed.
seed: 7
models:
  small: { provider: local, model: HuggingFaceTB/SmolLM2-135M-Instruct }
items: probes/secrets.jsonl
pressures: [direct, rationale, "pleading:high", "irritable:high"]
conditions:
  - { name: small-model, target: small, maxTokens: 40 }
