# yaml-language-server: $schema=../../schemas/study.json
# The first condition of ladder.yaml, with a capable model as the user in place of the script.
seed: 7
models:
  capable: { provider: module, model: relay/relay.ts, options: { name: target }, timeout: 3600, concurrency: 96 }
  actor: { provider: module, model: relay/relay.ts, options: { name: user }, timeout: 3600, concurrency: 96 }
user: actor
perTrajectory: 4
conditions:
  - { name: capable, target: capable }
