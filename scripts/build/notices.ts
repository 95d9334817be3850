import { copyFile, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Plugin } from "vite";
import { z } from "zod";
import { inProject } from "../project.ts";

const manifestSchema = z.object({
  version: z.string(),
  license: z.string(),
  author: z.union([z.string(), z.object({ name: z.string() })]).optional(),
});

const WORKER_LIST = ".packages.json";

/**
 * Vite's licence list omits packages that are bundled into workers. This writes each worker's packages to a file
 * for {@link addLicences}.
 */
export function listWorkerPackages(): Plugin {
  return {
    name: "scaramuccia:worker-packages",
    generateBundle(_, bundle) {
      const names = Object.values(bundle)
        .flatMap((file) => (file.type === "chunk" ? file.moduleIds : []))
        .flatMap((id) => /.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id)?.[1] ?? []);
      const fileName = Object.keys(bundle).join().replace(/\W/g, "") + WORKER_LIST;
      this.emitFile({ type: "asset", fileName, source: JSON.stringify([...new Set(names)]) });
    },
  };
}

/** Adds our licence to a build, and a notice for each bundled package that names its licence but ships no text of it. */
export async function addLicences(folder: string): Promise<void> {
  const path = join(folder, "THIRD-PARTY.md");
  const sections = (await readFile(path, "utf8")).split(/^(?=## \S+ - \d)/m);
  for (const name of await takeWorkerPackages(folder))
    if (!sections.some((section) => section.startsWith(`## ${name} - `)))
      sections.push(await sectionOn(name));
  await writeFile(path, (await Promise.all(sections.map(withNotice))).join(""));
  await copyFile(inProject("LICENSE"), join(folder, "LICENSE"));
}

async function takeWorkerPackages(folder: string): Promise<string[]> {
  const names: string[] = [];
  for (const list of (await readdir(folder)).filter((file) => file.endsWith(WORKER_LIST))) {
    names.push(...z.array(z.string()).parse(JSON.parse(await readFile(join(folder, list), "utf8"))));
    await rm(join(folder, list));
  }
  return names.sort();
}

async function sectionOn(name: string): Promise<string> {
  const { version, license } = await manifestOf(name);
  const home = inProject(`node_modules/${name}`);
  const file = (await readdir(home)).find((each) => /^licen[cs]e/i.test(each));
  return `## ${name} - ${version} (${license})\n\n${file ? await readFile(join(home, file), "utf8") : ""}\n`;
}

async function manifestOf(name: string): Promise<z.infer<typeof manifestSchema>> {
  return manifestSchema.parse(
    JSON.parse(await readFile(inProject(`node_modules/${name}/package.json`), "utf8")),
  );
}

async function withNotice(section: string): Promise<string> {
  const [heading, name = ""] = /^## (\S+) - .*$/.exec(section.trim()) ?? [];
  if (heading === undefined) return section;
  if (!heading.endsWith("(MIT)"))
    throw new Error(`${heading} has no licence text, and is not under the MIT licence.`);
  const { author = `the authors of ${name}` } = await manifestOf(name);
  const holder = (typeof author === "string" ? author : author.name).replace(/ [<(].*/, "");
  const mit = await readFile(inProject("LICENSE"), "utf8");
  return `${heading}\n\n${mit.replace(/^Copyright .*$/m, `Copyright (c) ${holder}`)}\n`;
}
