import { spawnSync } from "node:child_process";
import { inProject } from "../scripts/project.ts";

const SCENARIO = "patrol";

/** Loaded before the command line, to say how much memory its process took, threads included. */
const GAUGE = `import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.error(process.resourceUsage().maxRSS));`;

/** Runs the built `simulate` command, from the start of its process to the end. */
export function simulation(
  battles: number,
  cores: number,
): { seconds: number; megabytes: number; digest: string } {
  const node = [
    "--import",
    `data:text/javascript,${encodeURIComponent(GAUGE)}`,
    inProject("dist/cli/scaramuccia.js"),
  ];
  const words = ["simulate", SCENARIO, "--json", "--battles", String(battles), "--cores", String(cores)];
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, [...node, ...words], { encoding: "utf8" });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`The simulation failed: ${stderr}`);
  const { digest } = JSON.parse(stdout) as { digest: string };
  return { seconds, megabytes: Number(stderr) / 1024, digest };
}
