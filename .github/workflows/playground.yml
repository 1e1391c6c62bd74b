# Publishes the playground on GitHub Pages. Set the repository's Pages source to "GitHub Actions" first.
name: Playground
on: workflow_dispatch
permissions:
  contents: read
jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 30
    steps:
      - run: apt-get update -qq && apt-get install -qq -y --no-install-recommends git ca-certificates bzip2
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: {node-version: 22}
      - uses: mamba-org/setup-micromamba@v2
      - run: ./x playground --no-serve
      - uses: actions/upload-pages-artifact@v3
        with: {path: build-web/site}
  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions: {pages: write, id-token: write}
    environment: {name: github-pages, url: "${{ steps.pages.outputs.page_url }}"}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
