/** A battle has one version and one chain of migrations, wherever it is stored. */
import type { z } from "zod";
import { isRecord } from "../record.ts";
import type { Plain } from "../rewrite.ts";
import { Versioned } from "../versioned.ts";
import { toVersion3 } from "../version-3/index.ts";
import { withTerrorUnsettled } from "../version-3/terror-changes.ts";

/** Migrates the start and each entry separately, because a host stores each with the version that wrote it. */
interface Migration {
  start(battle: Plain): Plain;
  entry(entry: Plain): Plain;
}

const MIGRATIONS: readonly Migration[] = [
  // 2: a battle may name a meeting, and a figure may be seen by some sides only. Entries may hold edits and splices.
  {
    start: (battle) => ({ ...withSeenBy(battle), meeting: null }),
    entry: (entry) =>
      within(entry, "events", (event) =>
        event.of === "battle" ? within(within(event, "before", withSeenBy), "after", withSeenBy) : event,
      ),
  },
  { start: toVersion3, entry: (entry) => toVersion3(within(entry, "events", withTerrorUnsettled)) },
  // 4: a photo may be named by its id, which an earlier version could not read.
  { start: (battle) => battle, entry: (entry) => entry },
];

export const BATTLE_VERSION = MIGRATIONS.length + 1;

function withSeenBy(parts: Plain): Plain {
  return within(parts, "figures", (figure) => ({ ...figure, seenBy: null }));
}

/** Maps the object, or each object, in one field. Other values are left for the schema to reject. */
function within(data: Plain, field: string, alter: (inner: Plain) => Plain): Plain {
  const altered = (value: unknown): unknown => (isRecord(value) ? alter(value) : value);
  const value = data[field];
  return value === undefined
    ? data
    : { ...data, [field]: Array.isArray(value) ? value.map(altered) : altered(value) };
}

/** A stored format that holds battles: starts under `start` or `battles`, entries under `entry` or `entries`, and more such under `tables`. */
export function battleFormat<T extends object>(id: string, schema: z.ZodType<T>): Versioned<T> {
  const migrations = MIGRATIONS.map((migration) => {
    const migrate = (data: Plain): Plain => {
      const starts = ["start", "battles"].reduce(
        (sofar, field) => within(sofar, field, (each) => migration.start(each)),
        data,
      );
      const entries = ["entry", "entries"].reduce(
        (sofar, field) => within(sofar, field, (each) => migration.entry(each)),
        starts,
      );
      return within(entries, "tables", migrate);
    };
    return migrate;
  });
  return new Versioned(id, schema, migrations);
}
