/** Freezes each format's current version. `--again` replaces a fixture, which is right only before that version is released. */
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { FROZEN, sampleOf, STORED_FORMATS } from "./stored-formats.ts";

mkdirSync(FROZEN, { recursive: true });
for (const [format, { facts }] of Object.entries(STORED_FORMATS)) {
  const { stored, file } = await sampleOf(format);
  const path = new URL(file, FROZEN);
  if (existsSync(path) && !process.argv.includes("--again")) continue;
  writeFileSync(path, `${JSON.stringify({ facts: facts(stored), stored })}\n`);
  console.log(`Froze ${file}`);
}
