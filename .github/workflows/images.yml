name: Images

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
    paths: ["Dockerfile.*", .dockerignore, package.json, package-lock.json, .ci/build.mjs]

permissions:
  contents: read
  packages: write

jobs:
  image:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      matrix:
        side: [server, indexer]
        variant: [sap-docs, abap]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Build, and start it confined
        env:
          SIDE: ${{ matrix.side }}
          MCP_VARIANT: ${{ matrix.variant }}
        run: |
          docker build --file "Dockerfile.$SIDE" --build-arg MCP_VARIANT --tag built .
          docker run --rm --read-only --network none built -V

      # Only a version tag publishes.
      - uses: docker/login-action@v3
        if: github.ref_type == 'tag'
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - name: Push
        if: github.ref_type == 'tag'
        env:
          IMAGE: ghcr.io/${{ github.repository_owner }}/sap-docs-mcp-${{ matrix.side }}
          TAGS: ${{ matrix.variant }} ${{ matrix.variant }}-${{ github.ref_name }} ${{ matrix.variant == 'sap-docs' && 'latest' || '' }}
        run: |
          for tag in $TAGS; do
            docker tag built "${IMAGE,,}:$tag"
            docker push "${IMAGE,,}:$tag"
          done
