name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      # For Playwright MCP, which the tests run as an outside agent.
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # The runner is not root, so `webwarden doctor --install` cannot use apt. Playwright calls sudo itself.
      - name: Install Chromium's headless shell
        run: |
          make .venv/.core
          .venv/bin/python -m playwright install --with-deps chromium-headless-shell
      # Ubuntu restricts the user namespaces that Chromium's sandbox needs.
      - name: Allow Chromium's sandbox
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run
