/** `npm run layers`: checks the imports of `src` against `.dependency-cruiser.cjs`, and for circles between folders. */
import { cruise } from "dependency-cruiser";
import extractConfig from "dependency-cruiser/config-utl/extract-depcruise-options";
import { folderCircles } from "./layers/folder-circles.ts";
import { inProject } from "./project.ts";

/** Groups of folders that count as one, because they are mutually recursive. See docs/architecture.md. */
const UNITS = [
  /^src\/rules\/(battle|commands|conditions|doors|journal|references|ruleset|scenario|special|things|victory|ways)\//,
  /^src\/games\/[^/]+\/rules\//,
];

const { output } = await cruise(["src"], await extractConfig(inProject(".dependency-cruiser.cjs")));
if (typeof output === "string") throw new TypeError("dependency-cruiser returned a report, not its data.");

const imports = output.modules.flatMap(({ source, dependencies }) =>
  dependencies.map(({ resolved }) => ({ from: source, to: resolved })),
);
const faults = [
  ...output.summary.violations.map(({ rule, from, to }) => `${rule.name}: ${from} → ${to}`),
  ...folderCircles(imports, UNITS).map(
    (circle) => `no-circles-between-folders: ${circle.map(({ from, to }) => `${from} → ${to}`).join(", ")}`,
  ),
];
for (const fault of faults) console.error(fault);
console.log(`${faults.length} faults in ${imports.length} imports.`);
if (faults.length > 0) process.exitCode = 1;
