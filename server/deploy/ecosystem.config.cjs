// For PM2: pm2 start server/deploy/ecosystem.config.cjs. See docs/hosting.md.
const { spawnSync } = require("node:child_process");
const { join } = require("node:path");

const cwd = join(__dirname, "..", "..");
const script = join(cwd, "dist", "server", "main.js");

// The server itself says which variant MCP_VARIANT or .mcp-variant selects. It picks the port by that, too.
const status = spawnSync(process.execPath, [script, "status", "--json"], { cwd, encoding: "utf8" });
if (!status.stdout) throw new Error(status.stderr);
const { variant } = JSON.parse(status.stdout);

module.exports = {
  apps: [
    {
      name: variant === "abap" ? "abap-mcp-server" : "sap-docs-mcp",
      cwd,
      script,
      args: "http",
      // The instances share one port, and `pm2 reload` replaces them one at a time.
      exec_mode: "cluster",
      instances: 2,
      // More than MCP_DRAIN_TIMEOUT_MS.
      kill_timeout: 25_000,
      max_memory_restart: "1G",
      env: { MCP_VARIANT: variant, LOG_FORMAT: "json" },
    },
  ],
};
