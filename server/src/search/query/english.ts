import { existsSync, readFileSync } from "node:fs";
import { modelFile, TOKENIZER_FILE } from "../../../../shared/src/model/model.ts";
import type { Service } from "../../context.ts";

/** Tells everyday words that SAP's documentation happens to lack from misspellings, by the model's word list. */
export const isEnglishWord: Service<(word: string) => boolean> = {
  create({ settings }) {
    const file = modelFile(settings.modelsFolder, TOKENIZER_FILE);
    let words: Record<string, number> | undefined;
    return (word) => {
      if (!words && !existsSync(file)) return false;
      words ??= readWords(file);
      return [word, word.replace(/(s|ed|ing|ly)$/, ""), word.replace(/(es|ed|ing)$/, "e")].some((form) =>
        Object.hasOwn(words!, form),
      );
    };
  },
};

function readWords(file: string): Record<string, number> {
  try {
    return (JSON.parse(readFileSync(file, "utf8")) as { model: { vocab: Record<string, number> } }).model.vocab;
  } catch {
    // The embedder reports a damaged model.
    return {};
  }
}
