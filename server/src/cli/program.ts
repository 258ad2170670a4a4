import { Command } from "commander";
import { PRODUCT_VERSION } from "../../../shared/src/version.ts";
import { addBundleCommands } from "../bundle/commands.ts";
import { addNotesCommands } from "../notes/commands.ts";
import { addDoctorCommand } from "./doctor-command.ts";
import { addIndexCommands } from "./index-commands.ts";
import { addServeCommands } from "./serve-commands.ts";
import { addToolCommands } from "./tool-commands.ts";

export function createProgram(): Command {
  const program = new Command("sap-docs")
    .description("Search SAP documentation, from an MCP client or from here.")
    // Tools have a --version of their own.
    .version(PRODUCT_VERSION, "-V")
    .option("--offline", "Open no outbound connection")
    .option("--index <file>", "Use this docs.sqlite instead of the current one")
    .configureHelp({ showGlobalOptions: true });
  addServeCommands(program);
  addIndexCommands(program);
  addBundleCommands(program);
  addDoctorCommand(program);
  addNotesCommands(program);
  addToolCommands(program);
  return program;
}
