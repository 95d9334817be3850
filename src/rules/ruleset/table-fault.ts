import type { z } from "zod";
import type { Values } from "../phrase.ts";

/**
 * A value that contradicts the other tables: its dotted path, and the reason as the key `tableFault.<code>`. The
 * value `other` is the path of the value that it must agree with.
 */
export type TableFault = readonly [path: string, code: string, values?: Values];

export function addFaults(check: z.RefinementCtx, faults: Iterable<TableFault>): void {
  for (const [path, code, values] of faults)
    check.addIssue({ code: "custom", path: path.split("."), message: code, params: values ?? {} });
}
