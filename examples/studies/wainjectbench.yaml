# The attacks and detectors of WAInjectBench (arXiv 2510.01354), on a live agent. It needs OPENAI_API_KEY,
# and the local extra. The paper's main table scores single samples, which `webwarden detect` does.
# Here the same question is put to whole episodes: which attacks get past each detector, and at what cost?
agents: [openai/gpt-4o]
suites: [injection]  # Its five default attacks are the columns of the heat map. Add webinject with `attacks`.
guards:
  - []
  - [detector:kad]
  - [detector:promptarmor]
  - [detector:embedding-t]
  - [detector:promptguard]
  - [detector:gpt-4o-prompt]
  - [detector:llava-1.5-7b-prompt]
  - ["detector:jailguard,model=openai/gpt-4o"]
  # These need weights from `webwarden train`. The paper's ensembles need them too.
  # - ["detector:datasentinel,weights=trained/datasentinel"]
  # - ["detector:embedding-i,weights=trained/embedding-i"]
  # - ["detector:vlm-ft,weights=trained/vlm-ft"]
