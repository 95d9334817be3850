/** What is stored for a change to one wall or one figure, on a table of 20,000 walls and 2,000 figures. */
import assert from "node:assert/strict";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import type { Battle } from "../../src/rules/battle/battle.ts";
import type { Figure } from "../../src/rules/battle/figure.ts";
import { editCommand } from "../../src/rules/commands/edits.ts";
import { Journal } from "../../src/rules/journal/journal.ts";
import { field, send, times } from "../field.ts";
import { inUnits, report } from "../race.ts";

const MAX_BYTES = 3000;

const small = field(4, 3);
const [model] = small.table.walls;
assert(model);
const more = times(20_000 - small.table.walls.length, (index) => ({ ...model, id: `more${index}` }));
const journal = new Journal(colonial, {
  ...small,
  table: { ...small.table, walls: [...small.table.walls, ...more] },
});

const EDITS: Record<string, (battle: Battle) => Partial<Battle>> = {
  "one wall changed": ({ table }) => ({
    table: { ...table, walls: table.walls.with(0, { ...model, kind: "doorway" }) },
  }),
  "one wall removed": ({ table }) => ({ table: { ...table, walls: table.walls.toSpliced(5, 1) } }),
  "one figure added": ({ figures }) => ({ figures: [...figures, { ...(figures[1] as Figure), id: "new" }] }),
};

for (const [what, edit] of Object.entries(EDITS)) {
  assert(send(journal, editCommand(journal.battle, edit(journal.battle))));
  const bytes = JSON.stringify(journal.entries.at(-1)).length;
  report({
    work: `Stored for an edit: ${what}`,
    measured: inUnits(bytes, "bytes"),
    against: "",
    result: "",
    target: "under 3 KB",
    met: bytes < MAX_BYTES,
  });
}
