import type { Manifest } from "../../../shared/src/artifact/format.ts";
import { MODEL_NAME, MODEL_REVISION } from "../../../shared/src/model/model.ts";

const row = (cells: string[]): string => `| ${cells.map((cell) => cell.replace(/[|\r\n]/g, " ")).join(" | ")} |`;

export function renderLicences({ sources, missing, modelFingerprint }: Manifest): string {
  const model = ["The model", `https://huggingface.co/${MODEL_NAME}`, MODEL_REVISION, "Apache-2.0", "yes"];
  return [
    "# Licences",
    "",
    "The index holds text from the sources below, converted and cut into passages. Each remains the work of its",
    "authors, under its own licence. Their copyright notices are at the origin, in the revision named.",
    "",
    row(["Source", "Origin", "Revision", "Licence", "Redistributable"]),
    "|---|---|---|---|---|",
    ...sources.map(({ id, origin, revision, licence, redistributable }) =>
      row([id, origin, revision, licence, redistributable && origin !== "local" ? "yes" : "no"]),
    ),
    ...(modelFingerprint ? [row(model)] : []),
    ...(missing.length > 0 ? ["", "## Left out", "", ...missing.map(({ id, reason }) => `- ${id}: ${reason}`)] : []),
    "",
  ].join("\n");
}
