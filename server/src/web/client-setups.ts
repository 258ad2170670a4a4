export interface ClientSetup {
  client: string;
  where: string;
  /** What to copy; nothing when the client cannot use this server. */
  text?: string;
}

const AUTHORIZATION = "Bearer YOUR_TOKEN";
const json = (value: object): string => JSON.stringify(value, null, 2);

/** What each MCP client needs to reach `endpoint`. The token itself is never shown. */
export function clientSetups(name: string, endpoint: URL, needsToken: boolean): ClientSetup[] {
  const url = endpoint.href;
  const isSecure = endpoint.protocol === "https:";
  const headers = needsToken ? { Authorization: AUTHORIZATION } : undefined;
  const bridge = {
    command: "npx",
    args: [
      "-y",
      "mcp-remote",
      url,
      ...(isSecure ? [] : ["--allow-http"]),
      // Through a variable, because on Windows a space splits the argument.
      ...(needsToken ? ["--header", "Authorization:${AUTHORIZATION}"] : []),
    ],
    env: needsToken ? { AUTHORIZATION } : undefined,
  };
  return [
    {
      client: "Claude Code",
      where: "Run this in a terminal.",
      text:
        `claude mcp add --scope user --transport http ${name} "${url}"` +
        (needsToken ? ` --header "Authorization: ${AUTHORIZATION}"` : ""),
    },
    {
      client: "Claude Desktop",
      where: "Settings > Developer > Edit Config, then restart. The bridge `mcp-remote` needs Node.js.",
      text: json({ mcpServers: { [name]: bridge } }),
    },
    {
      client: "Cursor",
      where: "Put this in `~/.cursor/mcp.json`.",
      text: json({ mcpServers: { [name]: { url, headers } } }),
    },
    {
      client: "VS Code",
      where: "Put this in `.vscode/mcp.json`, or run the command MCP: Open User Configuration.",
      text: json({ servers: { [name]: { type: "http", url, headers } } }),
    },
    {
      client: "Eclipse ADT",
      where: "Preferences > GitHub Copilot > MCP. Use the chat's agent mode.",
      text: json({ servers: { [name]: { type: "http", url, requestInit: headers && { headers } } } }),
    },
    chatGpt(url, isSecure, needsToken),
  ];
}

function chatGpt(url: string, isSecure: boolean, needsToken: boolean): ClientSetup {
  const client = "ChatGPT";
  if (needsToken) return { client, where: "ChatGPT cannot send a fixed token. It needs a server that asks for none." };
  const where =
    "In Settings, turn on developer mode and create an app with this URL and no authentication. " +
    `ChatGPT calls it from the internet${isSecure ? "." : ", so first put this server behind a public HTTPS address."}`;
  return { client, where, text: url };
}
