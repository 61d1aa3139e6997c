# Attaches the one file, each lesson's SCORM package and the wheel to a tag's release.
name: Release

on:
  push:
    tags: ["**"]

permissions:
  contents: write

jobs:
  tests:
    uses: ./.github/workflows/tests.yml

  attach:
    needs: tests
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Build the files from the wheel
        run: |
          pip wheel --no-deps --wheel-dir dist .
          pip install dist/*.whl
          dothall bundle -o dist/dothall.html
          for lesson in first-game longer snake-numbers slant-{1..5}{,-home}; do
            dothall bundle -o "dist/dothall-$lesson.zip" --scorm --lesson "$lesson"
          done
      - name: Attach them
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          # A release made on GitHub's own page is there before its tag is pushed.
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
