# Builds the game's web pages when a bank changes. docs/publishing.md says how to use it.
name: Page

on:
  push:
    paths: ['PhraseBank.*', 'banks/**', 'game/**', 'phrase_macro/**', '.ci/build-page*', .github/workflows/page.yml]
  pull_request:
    paths: ['PhraseBank.*', 'banks/**']
  workflow_dispatch:

permissions:
  contents: read

# A branch's runs go one at a time from start to end, so that an older commit is never published last.
concurrency: page-${{ github.ref }}

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read
    outputs:
      publish: ${{ steps.pages.outputs.source == 'workflow' }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      - run: bash .ci/build-page
      - run: cp site/index.html three-strikes.html
      - uses: actions/upload-artifact@v7
        with:
          path: three-strikes.html
          archive: false
      - uses: actions/upload-artifact@v7
        with:
          name: banks
          path: site/banks
          if-no-files-found: ignore
      - name: Ask whether Pages is on, with GitHub Actions as its source
        id: pages
        if: github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if source=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .build_type) && [[ $source == workflow ]]; then
            echo "source=$source" >>"$GITHUB_OUTPUT"
          else
            echo '::notice::Not published. To publish, choose Settings > Pages > Source: GitHub Actions.'
          fi
      - uses: actions/upload-pages-artifact@v5
        if: steps.pages.outputs.source == 'workflow'
        with:
          path: site

  publish:
    needs: build
    if: needs.build.outputs.publish == 'true'
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
