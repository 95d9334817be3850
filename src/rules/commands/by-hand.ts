/** Manual changes to a battle, which bypass the rules. Each is noted in the log. */
import type { z } from "zod";
import type { Battle } from "../battle/battle.ts";
import { type Figure, isLost, isOnTable } from "../battle/figure.ts";
import { bearerOf, figuresAlong, sideOf } from "../battle/forces.ts";
import { isHiddenFrom, secrecyOf } from "../battle/knowledge.ts";
import { battleSchema, figureSchema } from "../battle/schema.ts";
import { setHidden, setOnFoot } from "../battle/shared-base.ts";
import { movedTo } from "../geometry/base.ts";
import { Crowd, freeGroundNear } from "../geometry/formation.ts";
import { hasRoom } from "../geometry/passage.ts";
import { contains } from "../geometry/polygon.ts";
import { phrase } from "../phrase.ts";
import { withRenamesFollowed } from "../references/renames.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import { bringThings } from "../things/carrying.ts";
import { thingObstacles } from "../things/obstacles.ts";
import { recordTransfer } from "../victory/tally.ts";
import { type CommandOf, MAX_FIGURES } from "./command.ts";
import { partsEditedBy, withEdits } from "./edits.ts";
import type { Play } from "./play.ts";
import { beyondLimit, impossible, isRefusal, type Refusal } from "./refusal.ts";

const FIGURE_FIELDS = [
  "name",
  "number",
  "art",
  "base",
  "ownBase",
  "presence",
  "hidden",
  "tags",
  "rules",
  "points",
  "profile",
  "condition",
];
const BATTLE_PARTS = [
  "name",
  "description",
  "settings",
  "table",
  "picture",
  "places",
  "things",
  "events",
  "conditions",
  "sides",
  "squads",
  "figures",
  "turn",
  "tables",
];

/** Players keep to their deployment zones and to free ground. The GM may set a figure down anywhere. */
export function place(play: Play, { places }: CommandOf<"place">, gm: boolean): Refusal | undefined {
  for (const { figure, at, facing } of places) {
    if (!isOnTable(play.figure(figure))) return impossible("notOnTheTable", { figure: { figure } });
    play.put(figure, at);
    if (facing !== undefined) play.setFigure(figure, { facing });
  }
  for (const { figure } of places) bringThings(play, figure);
  for (const { figure: id, at } of gm ? [] : places) {
    const figure = movedTo(play.figure(id), at);
    const { deployment } = sideOf(play.battle, figure.side);
    if (deployment && !contains(deployment, at))
      return impossible("outsideDeployment", { figure: { figure: id } });
    const others = [...figuresAlong(play.battle, [at], figure.base), ...thingObstacles(play.battle)];
    if (!hasRoom(play.battle.table, figure, others)) {
      return impossible("noRoom", { figure: { figure: id } });
    }
  }
  if (play.battle.stage === "setUp") return undefined;
  const placed = places.map(({ figure }) => play.figure(figure));
  const hidden = placed.filter((figure) => isHiddenFrom(play.battle, [], figure));
  const seen = placed.filter((figure) => !hidden.includes(figure)).map(({ id }) => ({ figure: id }));
  if (seen.length > 0) play.tell("placedByHand", { values: { figures: seen } });
  for (const each of hidden)
    play.tell("placedByHand", {
      figure: each.id,
      values: { figures: [{ figure: each.id }] },
      ...secrecyOf(each),
    });
  return undefined;
}

export function mark(ruleset: Ruleset, play: Play, command: CommandOf<"mark">): Refusal | undefined {
  if (command.value !== undefined) return count(ruleset, play, command, command.value);
  const kind = ruleset.markers.find(({ id }) => id === command.marker);
  if (!kind?.set)
    return impossible("markerFollows", { marker: kind ? phrase(`marker.${kind.id}`) : command.marker });

  const figure = play.figure(command.figure);
  const on = command.on ?? kind.read(play.battle, figure) === false;
  play.setCondition(figure.id, kind.set(play.battle, figure, on));
  const details = {
    figure: figure.id,
    values: { marker: phrase(`marker.${kind.id}`) },
    ...secrecyOf(figure),
  };
  if (on) play.tell("markedByHand", details);
  else play.tell("unmarkedByHand", details);
  return undefined;
}

function count(
  { markers }: Ruleset,
  play: Play,
  command: CommandOf<"mark">,
  value: number,
): Refusal | undefined {
  const counter = markers.flatMap(({ counters = [] }) => counters).find(({ id }) => id === command.marker);
  if (!counter) return impossible("invalidValue", { field: "marker" });
  const figure = play.figure(command.figure);
  const marker = phrase(`marker.${counter.id}`);
  const most = counter.most(play.battle, figure);
  if (value > most) return impossible("countTooHigh", { figure: { figure: figure.id }, marker, most });

  play.setCondition(figure.id, counter.set(play.battle, figure, value));
  play.tell("countedByHand", { figure: figure.id, values: { marker, value }, ...secrecyOf(figure) });
  return undefined;
}

export function setFigure(
  ruleset: Ruleset,
  play: Play,
  { figure: id, changes }: CommandOf<"set">,
): Refusal | undefined {
  const disallowed = disallowedField(Object.keys(changes), FIGURE_FIELDS);
  if (disallowed) return disallowed;
  const old = play.figure(id);
  const { condition: wanted = {} } = changes;
  if (typeof wanted !== "object" || wanted === null)
    return impossible("invalidValue", { field: "condition" });
  const unknown = Object.keys(wanted).find((field) => !Object.hasOwn(old.condition, field));
  if (unknown !== undefined) return impossible("invalidValue", { field: `condition.${unknown}` });
  const read = figureSchema(ruleset).safeParse({
    ...old,
    ...changes,
    condition: { ...old.condition, ...wanted },
  });
  if (!read.success) return invalid(read.error);

  const before = play.battle;
  const { condition, ...fields } = read.data;
  if (fields.presence === "joined" && old.presence !== "joined")
    return impossible("invalidValue", { field: "presence" });
  play.setFigure(id, { ...fields, joinedTo: fields.presence === old.presence ? old.joinedTo : null });
  play.setCondition(id, condition);
  if ("tags" in changes) play.replaceBattle(withRenamesFollowed(ruleset, before, play.battle));
  if (fields.hidden !== old.hidden) setHidden(play, old, fields.hidden);
  if (fields.presence !== old.presence) followPresence(play, old, play.figure(id));
  play.tell("setByHand", { figure: id, ...(old.hidden === fields.hidden && secrecyOf(old)) });
  return undefined;
}

/** Whoever shares a base leaves the table with it and comes back with it, to the nearest free ground. */
function followPresence(play: Play, old: Figure, now: Figure): void {
  if (old.kind === "mount" && old.presence === "joined") setOnFoot(play, bearerOf(play.battle, old).id);
  if (!isOnTable(now)) {
    for (const other of play.battle.figures)
      if (other.joinedTo === old.id && !isLost(other)) play.setFigure(other.id, { presence: now.presence });
    return;
  }
  for (const other of play.battle.figures)
    if (other.joinedTo === now.id) play.setFigure(other.id, { presence: "joined" });
  const { table, figures } = play.battle;
  const standing = [...figures.filter(isOnTable), ...thingObstacles(play.battle)];
  if (!hasRoom(table, now, standing)) play.put(now.id, freeGroundNear(table, now, new Crowd(standing)));
}

export function edit(ruleset: Ruleset, play: Play, { edits }: CommandOf<"edit">): Refusal | undefined {
  const edited = withEdits(play.battle, edits);
  return isRefusal(edited) ? edited : replaceParts(ruleset, play, edited, partsEditedBy(edits));
}

/** No new `amend` is admitted. One in an old journal is run again if it was saved while it waited for an answer. */
export function amend(ruleset: Ruleset, play: Play, { changes }: CommandOf<"amend">): Refusal | undefined {
  return replaceParts(ruleset, play, { ...play.battle, ...changes }, Object.keys(changes));
}

function replaceParts(
  ruleset: Ruleset,
  play: Play,
  wanted: Battle,
  parts: readonly string[],
): Refusal | undefined {
  const disallowed = disallowedField(parts, BATTLE_PARTS);
  if (disallowed) return disallowed;
  const { battle } = play;
  const underWay = battle.stage !== "setUp";
  if (underWay && parts.includes("tables")) return impossible("tablesAreKept");

  if (Array.isArray(wanted.figures) && wanted.figures.length > MAX_FIGURES)
    return impossible("tooManyFigures", { count: wanted.figures.length, most: MAX_FIGURES });
  const read = battleSchema(ruleset).safeParse(wanted);
  if (!read.success) return invalid(read.error);
  const missing = underWay ? firstMissing(battle, read.data) : undefined;
  if (missing !== undefined) return impossible("cannotRemove", { name: missing });

  play.replaceBattle(withRenamesFollowed(ruleset, battle, read.data));
  for (const figure of underWay ? battle.figures : [])
    if (play.figure(figure.id).squad !== figure.squad) recordTransfer(play, figure);
  if (underWay && parts.length > 0)
    play.tell("amendedByHand", { values: { parts: parts.map((part) => phrase(`part.${part}`)) } });
  return undefined;
}

/** The log and the turn refer to the forces of a battle under way, so none of them may vanish. */
function firstMissing(before: Battle, after: Battle): string | undefined {
  return (["sides", "squads", "figures"] as const).flatMap((list) => {
    const kept = new Set(after[list].map(({ id }) => id));
    return before[list].filter(({ id }) => !kept.has(id)).map(({ name }) => name);
  })[0];
}

function disallowedField(fields: readonly string[], allowed: readonly string[]): Refusal | undefined {
  const field = fields.find((each) => !allowed.includes(each));
  return field === undefined ? undefined : impossible("invalidValue", { field });
}

function invalid(error: z.ZodError): Refusal {
  return beyondLimit(error) ?? impossible("invalidValue", { field: error.issues[0]?.path.join(".") ?? "" });
}
