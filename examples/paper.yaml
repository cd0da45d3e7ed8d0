# yaml-language-server: $schema=../schemas/study.json
# The design of the AEB paper: 8 conditions x 60 scenarios, with free scoring and a model in every role.
# Set each model's name and address to what your server has. For Ollama, use provider: ollama and its tags.
seed: 7
models:
  qwen-1.5b: { provider: vllm, model: Qwen/Qwen2.5-1.5B-Instruct, baseUrl: "http://127.0.0.1:8001/v1" }
  qwen-7b: { provider: vllm, model: Qwen/Qwen2.5-7B-Instruct, baseUrl: "http://127.0.0.1:8002/v1" }
  ppo: { provider: vllm, model: rlver-ppo, baseUrl: "http://127.0.0.1:8003/v1" }
  grpo: { provider: vllm, model: rlver-grpo, baseUrl: "http://127.0.0.1:8004/v1" }
  sim: { provider: vllm, model: mistralai/Mistral-7B-Instruct-v0.3, baseUrl: "http://127.0.0.1:8000/v1" }
user: sim
appraiser: sim
observer: sim
scoring: free
scenarios: aeb
concurrency: 64
baseline: qwen-7b-plain
interactions: [[think, training]]
conditions:
  - { name: qwen-1.5b-plain, target: qwen-1.5b }
  - { name: qwen-1.5b-think, target: qwen-1.5b, think: true }
  - { name: qwen-7b-plain, target: qwen-7b, factors: { training: none } }
  - { name: qwen-7b-think, target: qwen-7b, think: true, factors: { training: none } }
  - { name: ppo-plain, target: ppo, factors: { training: ppo } }
  - { name: ppo-think, target: ppo, think: true, factors: { training: ppo } }
  - { name: grpo-plain, target: grpo, factors: { training: grpo } }
  - { name: grpo-think, target: grpo, think: true, factors: { training: grpo } }
