/** `npm run bench:release -- FOLDER`: battles a second at `normal`, against the earlier release that is built there. */
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { inProject } from "../scripts/project.ts";
import { simulation } from "./simulation.ts";

const TARGET = 2;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { battles: { type: "string", default: "300" } },
});
const [earlier] = positionals;
if (earlier === undefined) throw new Error("Name the folder of an earlier release that has been built.");
const battles = Number(values.battles);

mkdirSync(inProject(".cache"), { recursive: true });
for (const scenario of ["patrol", "ford"]) {
  // The earlier release writes the file, because it cannot read the current format.
  const file = inProject(`.cache/earlier-${scenario}.json`);
  const words = ["simulate", scenario, "--battles", "1", "--save", file];
  execFileSync(process.execPath, [join(earlier, "dist/cli/scaramuccia.js"), ...words], { stdio: "ignore" });
  const then = battles / simulation(battles, 1, { project: earlier, file }).seconds;
  const now = battles / simulation(battles, 1, { file }).seconds;
  console.log(
    `${scenario}: ${now.toFixed(1)} battles a second against ${then.toFixed(1)};`,
    `${(now / then).toFixed(2)} times, target ${String(TARGET)}.`,
  );
  if (now < TARGET * then) process.exitCode = 1;
}
