import type { ChildProcess } from "node:child_process";
import type { Context, Service } from "../context.ts";
import { hasModel } from "../../../shared/src/model/model.ts";
import { indexHolder } from "../store/index-holder.ts";
import { startIndexer } from "./indexer-process.ts";

const backgroundBuild: Service<ChildProcess> = {
  create(context) {
    const holder = context.use(indexHolder);
    const indexer = startIndexer(["--keyword-first"], ["ignore", "inherit", "inherit", "ipc"]);
    holder.building = "starting";
    indexer.on("message", (progress) => (holder.building = String(progress)));
    indexer.on("exit", (code) => {
      holder.building = undefined;
      holder.refresh();
      if (code) context.log.error("The build failed. Mend what it reported above and run `sap-docs index`.");
    });
    return indexer;
  },
  close: (indexer) => void indexer.kill(),
};

/** Starts the indexer when hybrid search lacks an index, its vectors or the model. A stopped build resumes. */
export function buildWhileServing(context: Context): void {
  const { indexFile, modelsFolder } = context.settings;
  const { index, problem } = context.use(indexHolder);
  if (indexFile) {
    if (!index) context.log.error(problem);
  } else if (!index?.manifest.modelFingerprint || !hasModel(modelsFolder)) {
    context.use(backgroundBuild);
  }
}
