name: Publish the page

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: page

jobs:
  page:
    runs-on: ubuntu-24.04
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95 --target wasm32-unknown-unknown && rustup default 1.95
      - uses: Swatinem/rust-cache@v2
      - run: cargo install trunk --locked
      - run: trunk build --release && cargo xtask size
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
