name: Sync the ABAP mirror

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: sync-abap

jobs:
  sync:
    if: github.ref == 'refs/heads/main' && !github.event.repository.fork
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: node .ci/sync-mirror.mjs "$GITHUB_SERVER_URL/$MIRROR.git"
        env:
          MIRROR: ${{ vars.ABAP_REPO || format('{0}/abap-mcp-server', github.repository_owner) }}
          ABAP_REPO_SYNC_TOKEN: ${{ secrets.ABAP_REPO_SYNC_TOKEN }}
