import { join } from "node:path";
import type { Command } from "commander";
import { id, title, version } from "../../system.json";
import { builtFolder } from "./built.ts";
import { givenDataFolder, usualDataFolder } from "./install/data-folder.ts";
import { installedVersion, replaceFolder } from "./install/system-folder.ts";
import { print } from "./print.ts";

export function register(program: Command): void {
  program
    .command("install")
    .description("put the game system into Foundry VTT, or upgrade it")
    .option("--data <dir>", "Foundry's user data folder, if it is not in the usual place")
    .action(({ data }: { data?: string }, command: Command) => {
      const path = join(data === undefined ? usualDataFolder() : givenDataFolder(data), "systems", id);
      const replaced = installedVersion(path);
      replaceFolder(path, builtFolder("system"));
      print(
        command,
        { path, version, replaced: replaced ?? null },
        replaced === undefined
          ? [
              `Installed ${title} ${version} in ${path}`,
              `Next: start or restart Foundry, create a world, and choose ${title} as its game system.`,
            ]
          : [
              `Installed ${title} ${version} in ${path}, in place of ${replaced}`,
              "Next: restart Foundry. Your worlds are as you left them.",
            ],
      );
    });
}
