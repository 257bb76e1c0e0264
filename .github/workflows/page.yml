# Builds the web page for a release, attaches it there, and publishes it on GitHub Pages.
# It has not been run on GitHub. docs/web.md says what the repository's settings need.
name: Web page

on:
  release:
    types: [published]
  workflow_dispatch:

permissions: {}

concurrency: page

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: python3 run.py python editors/web/build.py -o headcoach.html
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: headcoach.html
      - run: mkdir public && cp headcoach.html public/index.html && cp headcoach.html public
      - uses: actions/upload-pages-artifact@v3
        with:
          path: public

  attach:
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: page
      - run: gh release upload "$TAG" headcoach.html --clobber
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
