import type { Command } from "commander";

export function addNotesCommands(_program: Command): void {}
