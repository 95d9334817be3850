import { readFileSync } from "node:fs";

/** One text field of a JSON file that another program wrote, or nothing if it cannot be read. */
export function jsonField(file: string, name: string): string | undefined {
  try {
    const value = (JSON.parse(readFileSync(file, "utf8")) as Record<string, unknown>)[name];
    return typeof value === "string" && value !== "" ? value : undefined;
  } catch {
    return undefined;
  }
}
