import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import which from "which";
import { inProject } from "../scripts/project.ts";
import { writeBattleFile } from "../src/formats/battles/battle-file.ts";
import { colonial } from "../src/games/colonial/rules/ruleset.ts";
import { GAMES } from "../src/games/index.ts";
import { Journal } from "../src/rules/journal/journal.ts";

/** The patrol is stopped after this many rounds, so that thousands of battles take a minute or two. */
const ROUNDS = 3;

function shortPatrol(): string {
  const patrol = GAMES.openScenario("patrol");
  const file = inProject(".cache/short-patrol.json");
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(
    file,
    writeBattleFile(new Journal(colonial, { ...patrol, settings: { ...patrol.settings, rounds: ROUNDS } })),
  );
  return file;
}

/** Loaded before the command line, to say how much memory its process took, threads included. */
const MEMORY_REPORTER = `import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.error(process.resourceUsage().maxRSS));`;

/** One thread is not one core: Node compiles and collects garbage on the others. Only Linux can forbid that. */
export const CAN_CONFINE = which.sync("taskset", { nothrow: true }) !== null;

/** Runs the `simulate` command of the build in a folder, from the start of its process to the end. */
export function simulation(
  battles: number,
  cores: number,
  { project = inProject("."), file = shortPatrol() } = {},
): { seconds: number; megabytes: number; digest: string } {
  const node = [
    "--import",
    `data:text/javascript,${encodeURIComponent(MEMORY_REPORTER)}`,
    join(project, "dist/cli/scaramuccia.js"),
  ];
  const words = ["simulate", file, "--json", "--battles", String(battles), "--cores", String(cores)];
  const [program, ...before] = CAN_CONFINE
    ? (["taskset", "--cpu-list", `0-${cores - 1}`, process.execPath] as const)
    : ([process.execPath] as const);
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(program, [...before, ...node, ...words], { encoding: "utf8" });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`The simulation failed: ${stderr}`);
  const { digest } = JSON.parse(stdout) as { digest: string };
  return { seconds, megabytes: Number(stderr) / 1024, digest };
}
