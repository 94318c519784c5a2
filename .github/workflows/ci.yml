name: CI

# No test depends on a phrase bank, so a change to a bank starts only the "Page" workflow.
on:
  push:
    paths-ignore: ['PhraseBank.*', 'banks/**']
  pull_request:
    paths-ignore: ['PhraseBank.*', 'banks/**']

permissions:
  contents: read

jobs:
  checks:
    # Later Ubuntu versions have no `webkit2gtk-driver` package.
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v7
      # Pinned, because each release of clippy brings new warnings.
      - run: rustup toolchain install 1.95.0 --profile default && rustup default 1.95.0
      - run: bash .ci/run

  tests:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, rust: stable }
          - { os: macos-latest, rust: stable }
          - { os: ubuntu-24.04, rust: 1.88.0 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install ${{ matrix.rust }} --profile minimal --no-self-update
      - run: cargo +${{ matrix.rust }} test --locked
