import { z } from "zod";
import type { Files } from "../files.ts";

const withPath = z.looseObject({ path: z.string(), banner: z.string().nullish() });

/** The parts of Foundry's manifest that name a file or a version. The rest passes through. */
const manifestSchema = z.looseObject({
  id: z.string(),
  version: z.string(),
  license: z.string().optional(),
  readme: z.string().optional(),
  background: z.string().optional(),
  media: z.array(z.looseObject({ url: z.string().optional(), thumbnail: z.string().optional() })).optional(),
  esmodules: z.array(z.string()).min(1),
  styles: z.array(z.looseObject({ src: z.string() })),
  languages: z.array(withPath),
  packs: z.array(withPath).optional(),
});

export type Manifest = z.infer<typeof manifestSchema>;

export function readManifest(system: Files): Manifest {
  const file = system["system.json"];
  if (!file) throw new Error("The system has no system.json.");
  return manifestSchema.parse(JSON.parse(new TextDecoder().decode(file)));
}

/** The paths that the manifest names but the build lacks. The check is case-sensitive, like a Linux server. */
export function missingPaths(system: Files): string[] {
  const { id, esmodules, styles, languages, packs = [], media = [], ...rest } = readManifest(system);
  const files = [
    ...esmodules,
    ...styles.map(({ src }) => src),
    ...languages.map(({ path }) => path),
    ...packs.map(({ banner }) => banner),
    ...media.flatMap(({ url, thumbnail }) => [url, thumbnail]),
    rest.license,
    rest.readme,
    rest.background,
  ].flatMap((path) => (!path || URL.canParse(path) ? [] : path.replace(`systems/${id}/`, "")));

  return [
    ...files.filter((path) => !Object.hasOwn(system, path)),
    ...packs.map(({ path }) => path).filter((path) => !holdsRecords(system, path)),
  ];
}

/** A pack is a LevelDB folder, whose records are in its tables or its log. */
function holdsRecords(system: Files, pack: string): boolean {
  const filled = Object.entries(system).filter(
    ([path, data]) => path.startsWith(`${pack}/`) && data.length > 0,
  );
  return Object.hasOwn(system, `${pack}/CURRENT`) && filled.some(([path]) => /\.(ldb|log)$/.test(path));
}
