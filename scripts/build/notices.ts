import { copyFile, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { inProject } from "../project.ts";

const manifestSchema = z.object({ author: z.union([z.string(), z.object({ name: z.string() })]).optional() });

/** Adds our licence to a build, and a notice for each bundled package that names its licence but ships no text of it. */
export async function addLicences(folder: string): Promise<void> {
  const path = join(folder, "THIRD-PARTY.md");
  const sections = (await readFile(path, "utf8")).split(/^(?=## \S+ - \d)/m);
  await writeFile(path, (await Promise.all(sections.map(withNotice))).join(""));
  await copyFile(inProject("LICENSE"), join(folder, "LICENSE"));
}

async function withNotice(section: string): Promise<string> {
  const [heading, name = ""] = /^## (\S+) - .*$/.exec(section.trim()) ?? [];
  if (heading === undefined) return section;
  if (!heading.endsWith("(MIT)"))
    throw new Error(`${heading} has no licence text, and is not under the MIT licence.`);
  const { author = `the authors of ${name}` } = manifestSchema.parse(
    JSON.parse(await readFile(inProject(`node_modules/${name}/package.json`), "utf8")),
  );
  const holder = (typeof author === "string" ? author : author.name).replace(/ [<(].*/, "");
  const mit = await readFile(inProject("LICENSE"), "utf8");
  return `${heading}\n\n${mit.replace(/^Copyright .*$/m, `Copyright (c) ${holder}`)}\n`;
}
