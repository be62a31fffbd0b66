name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    # The script installs its browsers from Debian.
    container: node:20-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - name: Install micromamba, which the script gets Firefox's driver with
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v5
        with:
          name: test-results
          path: test-results
