# See docs/air-gapped.md.
name: sap-docs

x-confined: &confined
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-server: &server
  <<: *confined
  image: sap-docs-mcp-server:${MCP_VARIANT:-sap-docs}
  build:
    context: ../..
    dockerfile: Dockerfile.server
    args:
      MCP_VARIANT: ${MCP_VARIANT:-sap-docs}

services:
  server:
    <<: *server
    restart: unless-stopped
    ports: ["${MCP_BIND:-127.0.0.1}:${MCP_PORT:-3122}:3122"]
    environment:
      SAP_DOCS_OFFLINE: ${SAP_DOCS_OFFLINE:-true}
      MCP_ALLOWED_HOSTS: ${MCP_ALLOWED_HOSTS:-}
      MCP_BEARER_TOKEN: ${MCP_BEARER_TOKEN:-}
    volumes: ["data:/data:ro"]

  # The server image with leave to write the volume, for `pull` and `rollback`.
  admin:
    <<: *server
    profiles: [tools]
    environment: &proxy [HTTPS_PROXY, HTTP_PROXY, NO_PROXY]
    volumes: ["data:/data"]
    command: [status]

  indexer:
    <<: *confined
    profiles: [tools]
    image: sap-docs-mcp-indexer:${MCP_VARIANT:-sap-docs}
    build:
      context: ../..
      dockerfile: Dockerfile.indexer
      args:
        MCP_VARIANT: ${MCP_VARIANT:-sap-docs}
    environment: *proxy
    tmpfs: [/tmp]
    volumes: ["data:/data"]

volumes:
  data:
