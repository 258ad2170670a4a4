# For SAP BTP, Cloud Foundry environment. See docs/hosting.md.
#   cf push -f server/deploy/cloud-foundry.yaml --var image=<image built with --target baked> --var host=<route>
applications:
  - name: sap-docs-mcp
    docker:
      image: ((image))
    instances: 2
    memory: 768M
    disk_quota: 2G
    routes:
      - route: ((host))
    health-check-type: http
    health-check-http-endpoint: /healthz
    readiness-health-check-type: http
    readiness-health-check-http-endpoint: /readyz
    env:
      MCP_ALLOWED_HOSTS: ((host))
      # The platform's routers have private addresses.
      MCP_TRUST_PROXY: loopback,uniquelocal
      # Cloud Foundry may kill an instance 10 s after asking it to stop.
      MCP_DRAIN_DELAY_MS: "2000"
      MCP_DRAIN_TIMEOUT_MS: "7000"
      LOG_FORMAT: json
