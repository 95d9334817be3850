/** The broken references of a scenario file that is refused, and so has no battle in which to look for them. */
import { phrase } from "../../rules/phrase.ts";
import { type Mention, mentionsIn } from "../../rules/references/fields.ts";
import type { ValueFault } from "../../rules/value-faults.ts";
import { isRecord } from "../record.ts";

/** The parts of a file that can name others. `*` is each item of a list. */
const MAKERS = ["sides.*.aims.*", "events.*", "squads.*.members.*.rules.*", "conditions", "things.*"];
const FIGURES = ["squads.*.members.*", "squads.*.members.*.mount", "squads.*.members.*.crew.*"];

export function missingIdsIn(file: unknown): ValueFault[] {
  const values = (...patterns: string[]): unknown[] =>
    patterns.flatMap((pattern) => partsAt(file, pattern.split("."))).map(({ value }) => value);
  const tags = values(...FIGURES.map((each) => `${each}.tags.*`), "things.*.tags.*");
  const [squads, figures] = [values("squads.*.id"), values(...FIGURES.map((each) => `${each}.id`))];
  const ids = {
    side: new Set(values("sides.*.id")),
    squad: new Set(squads),
    place: new Set(values("places.*.id")),
    piece: new Set(values("table.areas.*.id", "table.walls.*.id")),
    tag: new Set(tags),
    figure: new Set(figures),
    who: new Set([...figures, ...tags, ...values("things.*.id")]),
  };
  // A figure with no id of its own gets one that begins with its squad's, or with its rider's.
  const mayBeGiven = (id: string): boolean =>
    [...squads, ...figures].some((owner) => typeof owner === "string" && id.startsWith(`${owner}-`));
  // Phases and weapons are known only from the battle and its tables.
  const isMissing = ({ to, id }: Mention): boolean =>
    to !== "phase" &&
    to !== "item" &&
    !ids[to].has(id) &&
    !((to === "figure" || to === "who") && mayBeGiven(id));

  return MAKERS.flatMap((pattern) => partsAt(file, pattern.split("."))).flatMap(({ value, path }) => {
    const missing = mentionsIn(value).filter(isMissing);
    return Array.from(new Set(missing.map(({ id }) => id)), (id) => ({
      path,
      why: phrase("unreadable.missingId", { id }),
      isLimit: false,
    }));
  });
}

interface Part {
  readonly value: unknown;
  readonly path: readonly PropertyKey[];
}

function partsAt(value: unknown, [key, ...rest]: readonly string[], path: Part["path"] = []): Part[] {
  if (key === undefined) return [{ value, path }];
  if (key !== "*") return isRecord(value) ? partsAt(value[key], rest, [...path, key]) : [];
  return Array.isArray(value) ? value.flatMap((item, index) => partsAt(item, rest, [...path, index])) : [];
}
