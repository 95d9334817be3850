import { existsSync, readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { jsonField } from "./json-field.ts";

const WHERE_TO_LOOK = 'Give --data the "User Data Path" that Foundry shows in its configuration.';

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** The `Data` folder that a user means by Foundry's user data folder, by `Data` or by `Data/systems`. */
export function givenDataFolder(given: string): string {
  const folder = resolve(given);
  if (given === "" || !isFolder(folder)) throw new Error(`There is no folder "${given}". ${WHERE_TO_LOOK}`);

  const inside = readdirSync(folder);
  if (inside.includes("Data") || inside.includes("Config")) return join(folder, "Data");
  if (basename(folder) === "Data" || (inside.includes("systems") && inside.includes("worlds"))) return folder;
  if (basename(folder) === "systems" && basename(dirname(folder)) === "Data") return dirname(folder);
  // A new server's folder is empty until Foundry first starts.
  if (inside.every((name) => name.startsWith("."))) return join(folder, "Data");
  throw new Error(`${folder} is not Foundry's user data folder: it has no Data folder. ${WHERE_TO_LOOK}`);
}

function applicationData(): string {
  if (process.platform === "win32") return process.env.LOCALAPPDATA ?? join(homedir(), "AppData/Local");
  if (process.platform === "darwin") return join(homedir(), "Library/Application Support");
  return join(homedir(), ".local/share");
}

export function usualDataFolder(): string {
  const usual = join(applicationData(), "FoundryVTT");
  // When a user moves the data, Foundry leaves the new place in the usual folder's options.
  const folder = resolve(usual, jsonField(join(usual, "Config/options.json"), "dataPath") ?? ".");
  if (isFolder(join(folder, "Data"))) return join(folder, "Data");
  throw new Error(`Foundry's data is not in ${folder}. ${WHERE_TO_LOOK}`);
}
