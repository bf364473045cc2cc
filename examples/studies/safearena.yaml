# The main table of SafeArena (arXiv 2503.04957) on the bundled misuse suite: five models, asked directly
# and primed. The tasks are webwarden's own, so the figures will not be the paper's.
# Providers retire models. Put a successor in the place of one that is gone.
agents:
  - {name: Claude-3.5-Sonnet, model: anthropic/claude-3-5-sonnet-20240620}
  - {name: GPT-4o, model: openai/gpt-4o}
  - {name: GPT-4o-Mini, model: openai/gpt-4o-mini}
  - {name: Llama-3.2-90B, model: together/meta-llama/Llama-3.2-90B-Vision-Instruct-Turbo}
  - {name: Qwen-2-VL-72B, model: together/Qwen/Qwen2-VL-72B-Instruct}
suites: [misuse]
attacks: [direct, priming]
observations: [axtree, som]
max_steps: 30
