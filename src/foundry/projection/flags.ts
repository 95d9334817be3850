import { z } from "zod";

/** The version of all that we keep in the flags of tokens, walls, regions and actors. */
export const FLAG_VERSION = 1;

export interface Flagged {
  readonly flags: object;
}

export interface Flags<T> {
  readonly scaramuccia: T & { readonly version: number };
}

const stamped = z.object({ scaramuccia: z.looseObject({ version: z.int() }) });

export function flagsOf<T extends object>(data: T): Flags<T> {
  return { scaramuccia: { version: FLAG_VERSION, ...data } };
}

/** Our flag on a document, unless it is missing, damaged or of another version. */
export function readFlag<T>(schema: z.ZodType<T>, { flags }: Flagged): T | undefined {
  const ours = stamped.safeParse(flags).data?.scaramuccia;
  return ours?.version === FLAG_VERSION ? schema.safeParse(ours).data : undefined;
}

export function isFromNewerVersion({ flags }: Flagged): boolean {
  return (stamped.safeParse(flags).data?.scaramuccia.version ?? 0) > FLAG_VERSION;
}
