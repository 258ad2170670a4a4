import { z } from "zod";
import type { Reader, ReaderInput } from "../../reader.ts";
import type { Places } from "../dialect.ts";
import { placeOf } from "../places.ts";
import { readDocuments } from "../read-documents.ts";

const LEAST_LENGTH = 50;
const CATALOGUE = /\/demokit\/docuindex\.json$/;
const SAMPLE_MANIFEST = /\/demokit\/sample\/.+\/manifest\.json$/;

const manifestSchema = z.object({ "sap.app": z.object({ id: z.string() }).optional() });
const catalogueSchema = z.object({
  explored: z
    .object({
      entities: z.array(z.object({ id: z.string(), samples: z.array(z.string()).default([]) })).default([]),
      samples: z.array(z.object({ id: z.string(), name: z.string().optional() })).default([]),
    })
    .optional(),
});

interface Sample {
  id: string;
  entity: string;
  name: string;
  folder: string;
}

/** The code of the Demo Kit's samples: a page for each file, linked to its running sample. */
export const readUi5Samples: Reader = (input) => {
  const samples = samplesByFolder(input);
  const sampleOf = (file: string): Sample | undefined =>
    [...file.matchAll(/\//g)].map(({ index }) => samples.get(file.slice(0, index))).find(Boolean);
  return readDocuments(input, {
    places({ source, files, parseEach }) {
      const places: Places = new Map();
      const paths = new Set<string>();
      parseEach(
        files.filter((file) => !CATALOGUE.test(file)),
        (text, file) => {
          if (text.trim().length < LEAST_LENGTH) return;
          const place = placeOf(source, file, { sample: sampleOf(file) });
          // Ids leave out the last extension, unless two files differ in nothing else.
          const short = place.path.replace(/\.\w+$/, "");
          places.set(file, paths.has(short) ? place : { ...place, path: short, aliases: [place.path] });
          paths.add(short);
        },
      );
      return places;
    },
    finish(documents) {
      for (const { file, page } of documents) {
        const sample = sampleOf(file);
        if (sample) page.title = `${sample.entity} sample "${sample.name}": ${file.slice(sample.folder.length + 1)}`;
      }
    },
  });
};

function samplesByFolder({ files, parseEach }: ReaderInput): Map<string, Sample> {
  const entities = new Map<string, string>();
  const names = new Map<string, string | undefined>();
  parseEach(
    files.filter((file) => CATALOGUE.test(file)),
    (text) => {
      const { explored } = catalogueSchema.parse(JSON.parse(text));
      for (const { id, name } of explored?.samples ?? []) names.set(id, name);
      for (const { id, samples } of explored?.entities ?? []) {
        for (const sample of samples) if (!entities.has(sample)) entities.set(sample, id);
      }
    },
  );
  const samples = new Map<string, Sample>();
  parseEach(
    files.filter((file) => SAMPLE_MANIFEST.test(file)),
    (text, file) => {
      const id = manifestSchema.parse(JSON.parse(text))["sap.app"]?.id ?? "";
      const entity = entities.get(id);
      const folder = file.replace(/(\/webapp)?\/manifest\.json$/, "");
      if (entity) samples.set(folder, { id, entity, name: names.get(id) ?? id, folder });
    },
  );
  return samples;
}
