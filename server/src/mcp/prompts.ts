import type { Variant } from "../../../shared/src/variant.ts";

export interface Prompt {
  name: string;
  description: string;
  /** Argument names and what each means. All are optional. */
  arguments: Record<string, string>;
  task: string;
}

const RESEARCH =
  "Call `search` with a few precise terms, identifiers as they are typed. Open the best hit with `fetch` " +
  "when its snippet is not enough. Answer from what you read and cite each URL.";
const TROUBLESHOOT =
  "Call `search` with the distinctive part of the message, without names and ids of your own system. " +
  "Read the best hits with `fetch`, then give the likely cause, the fix and the URL of each source.";
const FLAVOUR = 'Pass `abapFlavor: "cloud"` for ABAP Cloud and `"standard"` for classic ABAP.';

export const prompts: Prompt[] = [
  {
    name: "sap_search_help",
    description: "Answer a question from SAP's documentation",
    arguments: { domain: "Product, such as UI5, CAP, ABAP or BTP", context: "What you are trying to do" },
    task: `Help me find the right SAP documentation. ${RESEARCH}`,
  },
  {
    name: "sap_troubleshoot",
    description: "Find the cause of an error in an SAP application",
    arguments: { error_message: "The message", technology: "Product, such as UI5, CAP, ABAP or BTP" },
    task: `Help me fix an error. ${TROUBLESHOOT}`,
  },
  {
    name: "abap_search_help",
    description: "Answer a question from the ABAP documentation",
    arguments: { topic: "Statement or concept", flavor: "standard or cloud" },
    task: `Help me with an ABAP question. ${RESEARCH} ${FLAVOUR}`,
  },
  {
    name: "abap_troubleshoot",
    description: "Find the cause of an ABAP syntax error or short dump",
    arguments: { error_message: "The message or runtime error", context: "Where it occurs" },
    task: `Help me fix an ABAP error. ${TROUBLESHOOT} ${FLAVOUR}`,
  },
];

/** Any of the four can be got by name in either variant. */
export function listedPrompts(variant: Variant): Prompt[] {
  return variant === "abap" ? prompts.filter(({ name }) => name.startsWith("abap_")) : prompts;
}

export function promptText(prompt: Prompt, given: Record<string, string>): string {
  const details = Object.keys(prompt.arguments).flatMap((name) => (given[name] ? [`${name}: ${given[name]}`] : []));
  return [prompt.task, ...details].join("\n\n");
}
