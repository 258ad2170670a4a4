import { modelsFolder } from "../src/locations.ts";
import { downloadModel } from "../src/model/download.ts";

export default async function provideModel() {
  await downloadModel(modelsFolder(process.env), process.env);
}
