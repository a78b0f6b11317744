name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95.0 --profile minimal --component clippy,rustfmt && rustup default 1.95.0
      # Ubuntu 24.04 knows this library only by its new name.
      - run: sudo apt-get update && sudo apt-get install -y libasound2t64
      - run: ./dev lint
      - run: ./dev cross
      # The tests that need the outside data or another emulator say that they were skipped.
      - run: ./dev test
