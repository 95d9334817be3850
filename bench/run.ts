/** `npm run bench [-- ROW...]` runs each row in a process of its own, and prints the results as Markdown. */
import { execFileSync } from "node:child_process";
import { availableParallelism, cpus, totalmem, type } from "node:os";
import { buildSync } from "esbuild";
import { inProject } from "../scripts/project.ts";
import type { Row } from "./race.ts";

/** These time the source, so they are bundled as the product is: tsx would wrap each function that it names. */
const BUNDLED = [
  "path",
  "scale",
  "move",
  "odds",
  "history",
  "edit",
  "worst",
  "height",
  "reach",
  "reach-whole",
  "think",
];

/** These time what is in `dist`. */
const BUILT = ["foundry", "cores", "memory", "frame"];

function argumentsFor(name: string): string[] {
  const source = inProject(`bench/rows/${name}.ts`);
  if (BUILT.includes(name)) return ["--import", "tsx", source];
  const outfile = inProject(`.cache/bench/${name}.cjs`);
  buildSync({ entryPoints: [source], outfile, bundle: true, platform: "node", target: "node20" });
  return [outfile];
}

function measure(name: string): Row[] {
  console.error(`Measuring ${name}…`);
  const output = execFileSync(process.execPath, argumentsFor(name), {
    encoding: "utf8",
    env: { ...process.env, NODE_ENV: "production" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  return output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as Row);
}

function print(rows: readonly Row[]): void {
  const line = (...cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
  console.log(
    `\n${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${memory}, ${type()}, Node ${process.version}.\n`,
  );
  line("Work", "Measured", "Against", "Result", "Target", "Met");
  line(...Array<string>(6).fill("---"));
  for (const { work, measured, against, result, target, met } of rows)
    line(work, measured, against, result, target, met ? "yes" : "**no**");
}

const all = [...BUNDLED, ...BUILT];
const asked = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = asked.find((name) => !all.includes(name));
if (unknown === undefined) {
  if (asked.some((name) => BUILT.includes(name)))
    execFileSync(process.execPath, ["--import", "tsx", inProject("scripts/build.ts"), "--if-stale"], {
      stdio: ["ignore", 2, 2],
    });
  const rows = asked.flatMap(measure);
  print(rows);
  process.exitCode = rows.every(({ met }) => met) ? 0 : 1;
} else {
  console.error(`There is no row "${unknown}". The rows are: ${all.join(", ")}.`);
  process.exitCode = 2;
}
