import type { Reader } from "../reader.ts";
import type { Dialect } from "./dialect.ts";

async function reader(dialect: Dialect): Promise<Reader> {
  const { readDocuments } = await import("./read-documents.ts");
  return (input) => readDocuments(input, dialect);
}

export const documentReaders: Record<string, () => Promise<Reader>> = {
  github: async () => reader((await import("./sites/github.ts")).github),
  dita: async () => reader((await import("./sites/dita.ts")).dita),
  vitepress: async () => (await import("./sites/vitepress.ts")).readVitepress,
  docusaurus: async () => reader((await import("./sites/docusaurus.ts")).docusaurus),
  mkdocs: async () => reader((await import("./sites/mkdocs.ts")).mkdocs),
  docsify: async () => reader((await import("./sites/docsify.ts")).docsify),
  jekyll: async () => reader((await import("./sites/jekyll.ts")).jekyll),
  tutorial: async () => reader((await import("./sites/tutorial.ts")).tutorial),
  terraform: async () => reader((await import("./sites/terraform.ts")).terraform),
  abap: async () => reader((await import("./abap/abap.ts")).abap),
  chunks: async () => (await import("./sites/chunks.ts")).readChunks,
  "ui5-samples": async () => (await import("./sites/ui5-samples.ts")).readUi5Samples,
};
