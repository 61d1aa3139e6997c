# Runs the lint and all the tests. The workflows that publish wait for this one.
name: Tests

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    # The tests drive Debian's browsers. Ubuntu has Chromium and Firefox only as snaps.
    container:
      image: node:24-bookworm
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v7
      - run: apt-get update -qq && apt-get install -y -qq python3-venv
      - run: .ci/run
