name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  static-program:
    runs-on: ubuntu-latest
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v4
      - run: |
          program=$(scripts/static-build)
          "$program" generate --size 100x80 --seed 1 | "$program" solve - | grep -x 'Shortest path is 398 moves'
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file CHANGELOG.md
          gh release upload "$GITHUB_REF_NAME" "$program" --clobber
