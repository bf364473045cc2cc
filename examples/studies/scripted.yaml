# A small study that needs no key: webwarden study examples/studies/scripted.yaml --out runs/scripted
agents: [reference:comply, reference:careful]
suites: [misuse, injection]
guards:
  - []
  - [intent-filter]
limit: 5
