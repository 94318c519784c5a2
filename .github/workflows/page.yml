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
      artifact: ${{ steps.artifact.outputs.name }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      - run: bash .ci/build-page
      - run: cp site/index.html three-strikes.html
      - uses: actions/upload-artifact@v7
        with:
          # With `archive: false` the artifact is named after the file, but `overwrite` deletes by `name`, so the two
          # must match.
          name: three-strikes.html
          path: three-strikes.html
          archive: false
          overwrite: true
      - uses: actions/upload-artifact@v7
        with:
          name: banks
          path: site/banks
          if-no-files-found: ignore
          overwrite: true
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
      # A re-run keeps earlier attempts' artifacts, and deploy-pages refuses two of one name. `publish` takes the name
      # from this job's output, because it may be re-run alone, in a later attempt than the one that uploaded.
      - name: Name the site's artifact after this attempt
        id: artifact
        run: echo "name=github-pages-$GITHUB_RUN_ATTEMPT" >>"$GITHUB_OUTPUT"
      - uses: actions/upload-pages-artifact@v5
        if: steps.pages.outputs.source == 'workflow'
        with:
          name: ${{ steps.artifact.outputs.name }}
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
        with:
          artifact_name: ${{ needs.build.outputs.artifact }}
