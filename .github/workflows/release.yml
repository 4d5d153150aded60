name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          # In an older Debian, so that the program runs on older C libraries too.
          - { name: linux, os: ubuntu-24.04, container: "rust:1.95-bookworm" }
          - { name: macos, os: macos-latest }
          - { name: windows, os: windows-latest, suffix: .exe }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    env:
      NAME: tictactoe-${{ matrix.name }}
      # Where the desktop game's share links lead.
      TICTACTOE_URL: https://${{ github.repository_owner }}.github.io/${{ github.event.repository.name }}/
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95 && rustup default 1.95
      - if: runner.os == 'Linux'
        run: apt-get update && apt-get install -y libasound2-dev
      - run: cargo build --release --locked --features sound
      - run: |
          mkdir "$NAME"
          cp "target/release/tictactoe${{ matrix.suffix }}" LICENSE-* assets/fonts/*-OFL.txt "$NAME"
          tar -czf "$NAME.tar.gz" "$NAME"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ env.NAME }}
          path: ${{ env.NAME }}.tar.gz

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes ./*.tar.gz
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
