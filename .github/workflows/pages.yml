name: Publish the book

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    env:
      GUESSWORK_CACHE: ${{ github.workspace }}/target/tools
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/cache@v5
        with:
          path: target/tools
          key: tools-${{ runner.os }}-${{ hashFiles('src/tools/setup/src/cache.rs') }}
      - id: pages
        uses: actions/configure-pages@v6
      - run: rustup target add wasm32-unknown-unknown
      - run: cargo xtask book --check --repository "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
        env:
          # Only the 404 page needs to know the sub-path: all other links are relative.
          MDBOOK_OUTPUT__HTML__SITE_URL: ${{ steps.pages.outputs.base_path }}/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: book/book

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
