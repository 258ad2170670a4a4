name: Index

on:
  schedule:
    - cron: "23 2 * * *"
  workflow_dispatch:
    inputs:
      allow-shrink:
        description: Publish even if a source shrank or is gone
        type: boolean
        default: false

permissions:
  contents: write

concurrency: index

defaults:
  run:
    shell: bash

jobs:
  index:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        # The abap variant lacks the answers to the UI5 and CAP queries, so its floor is lower.
        include:
          - { variant: sap-docs, min-mrr: 0.65 }
          - { variant: abap, min-mrr: 0.45 }
    env:
      MCP_VARIANT: ${{ matrix.variant }}
      TAG: index-${{ matrix.variant }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - run: npm ci

      - uses: actions/cache/restore@v4
        id: vectors
        with:
          path: &cached |
            artifacts/cache/vectors.sqlite*
            artifacts/models
          key: vectors-${{ matrix.variant }}-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: |
            vectors-${{ matrix.variant }}-
            vectors-
      - run: node dist/server/main.js index --strict
      # A failed build keeps what it embedded, too.
      - uses: actions/cache/save@v4
        if: ${{ !cancelled() }}
        with:
          path: *cached
          key: ${{ steps.vectors.outputs.cache-primary-key }}

      - name: Check relevance
        run: npm run eval -- server/bench/queries.jsonl --min-mrr ${{ matrix.min-mrr }}

      - name: Pack, and pull as a new user would
        run: |
          node dist/server/main.js pack --public "release/$MCP_VARIANT.tar.gz"
          tar -xzOf "release/$MCP_VARIANT.tar.gz" manifest.json > release/manifest.json
          SAP_DOCS_DATA="$RUNNER_TEMP/data" node dist/server/main.js pull "release/$MCP_VARIANT.tar.gz"

      - name: Compare with the published bundle
        id: gate
        env:
          GH_TOKEN: ${{ github.token }}
          ALLOW_SHRINK: ${{ inputs.allow-shrink && '--allow-shrink' || '' }}
        run: |
          gh release view "$TAG" > /dev/null ||
            gh release create "$TAG" --latest=false --title "Index: $MCP_VARIANT" --notes "Rebuilt nightly. See docs/bundles.md."
          published=$(gh release view "$TAG" --json assets --jq '.assets[].name | select(. == "manifest.json")')
          if [ -n "$published" ]; then gh release download "$TAG" --pattern "$published"; fi
          node .ci/publish-gate.mjs release/manifest.json ${published:+"$published"} ${ALLOW_SHRINK:+"$ALLOW_SHRINK"} >> "$GITHUB_OUTPUT"

      - name: Publish
        if: steps.gate.outputs.changed == 'true'
        env:
          GH_TOKEN: ${{ github.token }}
        # The manifest goes last, so that the next run repeats an upload that broke off.
        run: |
          gh release upload "$TAG" --clobber release/*.tar.gz release/*.sha256
          gh release upload "$TAG" --clobber release/manifest.json
