import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";

const build = z.union([z.string(), z.number()]);
const subtype = z.strictObject({
  htmlFields: z.array(z.string()).optional(),
  gmOnlyFields: z.array(z.string()).optional(),
  filePathFields: z.record(z.string(), z.array(z.string())).optional(),
});
const TYPED = [
  "Actor",
  "Item",
  "ChatMessage",
  "Combat",
  "Combatant",
  "JournalEntryPage",
  "RegionBehavior",
] as const;

const pack = z
  .looseObject({
    name: z.string().regex(/^[\w-]+$/),
    label: z.string().min(1),
    path: z.string(),
    type: z.enum(["Actor", "Item", "Scene", "JournalEntry", "Adventure"]),
    system: z.string().optional(),
  })
  .refine((entry) => entry.system !== undefined || !["Actor", "Item", "Adventure"].includes(entry.type), {
    error: "Actor, Item and Adventure packs must name their system",
  });

const schema = z.looseObject({
  id: z.string().regex(/^[a-z0-9_-]+$/),
  title: z.string().min(1),
  version: z.string().regex(/^[^'"<>&]+$/),
  compatibility: z.strictObject({ minimum: build, verified: build.optional(), maximum: build.optional() }),
  esmodules: z.array(z.string()).default([]),
  styles: z
    .array(
      z.union([
        z.string().transform((src) => ({ src, layer: undefined })),
        z.strictObject({ src: z.string(), layer: z.string().nullish() }),
      ]),
    )
    .default([]),
  languages: z.array(z.looseObject({ lang: z.string(), name: z.string(), path: z.string() })).default([]),
  socket: z.boolean().default(false),
  grid: z
    .strictObject({ type: z.int(), distance: z.number().positive(), units: z.string(), diagonals: z.int() })
    .partial()
    .default({}),
  documentTypes: z.partialRecord(z.enum(TYPED), z.record(z.string(), subtype)).default({}),
  packs: z.array(pack).default([]),
});

export type Manifest = z.infer<typeof schema>;

export function readManifest(folder: string, generation: number): Manifest {
  const parsed = schema.safeParse(JSON.parse(readFileSync(join(folder, "system.json"), "utf8")));
  if (!parsed.success) throw new Error(`system.json is invalid:\n${z.prettifyError(parsed.error)}`);
  const { compatibility, esmodules, styles, languages, packs } = parsed.data;

  const { minimum, maximum = generation } = compatibility;
  if (generation < parseInt(String(minimum)) || generation > parseInt(String(maximum))) {
    throw new Error(`system.json does not allow generation ${String(generation)}.`);
  }
  const paths = [
    ...esmodules,
    ...styles.map(({ src }) => src),
    ...[...languages, ...packs].map(({ path }) => path),
  ];
  const missing = paths.filter((path) => !existsSync(join(folder, path)));
  if (missing.length > 0) throw new Error(`system.json lists missing files: ${missing.join(", ")}`);
  return parsed.data;
}
