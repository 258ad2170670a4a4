import { pino, type Logger } from "pino";
import type { Settings } from "./settings/settings.ts";

export type { Logger };

/** Always stderr: under stdio, stdout carries the protocol. */
export function createLogger({ logLevel, logFormat }: Pick<Settings, "logLevel" | "logFormat">): Logger {
  // A log that nobody reads any more is no reason to stop serving.
  process.stderr.on("error", () => {});
  const write = (line: string): void => void process.stderr.write(logFormat === "json" ? line : asText(line));
  const formatters = { level: (level: string) => ({ level }) };
  return pino({ level: logLevel, base: null, timestamp: pino.stdTimeFunctions.isoTime, formatters }, { write });
}

function asText(line: string): string {
  const { level, time: _time, msg, ...fields } = JSON.parse(line) as Record<string, unknown>;
  const details = Object.keys(fields).length > 0 ? ` ${JSON.stringify(fields)}` : "";
  return `${level === "info" ? "" : `${String(level)}: `}${String(msg)}${details}\n`;
}
