import { build } from "vite";
import { inProject } from "../project.ts";
import { addLicences } from "./notices.ts";
import { addPdfData } from "./pdf-data.ts";

export async function buildTable(): Promise<void> {
  await build({ configFile: inProject("vite.config.ts"), logLevel: "warn" });
  await addLicences(inProject("dist/table"));
  await addPdfData(inProject("dist/table"));
}
