name: CI

on:
  pull_request:
  push:
    branches: [main]
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: rustup default 1.95
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cargo/registry
            ~/.cache/ferrule
          key: ferrule-${{ runner.arch }}-${{ hashFiles('Cargo.lock', 'schemas/models.lock.hcl') }}
          restore-keys: ferrule-${{ runner.arch }}-
      - run: sh .ci/run

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - run: rustup default 1.95
      - run: sudo apt-get update && sudo apt-get install --yes skopeo umoci
      # The image's binary is run in a user namespace, which Ubuntu restricts.
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: cargo xtask dist
      - run: cargo xtask verify-dist
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes dist/ferrule-* dist/SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
