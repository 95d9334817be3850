import { Argument, program } from "commander";
import { buildCli } from "./build/cli.ts";
import { isStale } from "./build/stale.ts";
import { buildSystem } from "./build/system.ts";
import { buildTable } from "./build/table.ts";
import { inProject } from "./project.ts";

const PARTS = {
  table: { build: buildTable, product: "dist/table/index.html" },
  system: { build: buildSystem, product: "dist/scaramuccia.zip" },
  cli: { build: buildCli, product: "dist/cli/scaramuccia.js" },
};

await program
  .name("npm run build --")
  .addArgument(new Argument("[parts...]", "what to build; all by default").choices(Object.keys(PARTS)))
  .option("--if-stale", "leave a part that is newer than every source")
  .action(async (chosen: string[], { ifStale }: { ifStale?: true }) => {
    for (const [name, part] of Object.entries(PARTS)) {
      if (chosen.length > 0 && !chosen.includes(name)) continue;
      if (ifStale && !isStale(inProject(part.product))) continue;
      await part.build();
      // Standard output belongs to `npm pack`, which runs this script.
      console.error(`Built dist/${name}`);
    }
  })
  .parseAsync();
