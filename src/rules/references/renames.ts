/** References follow what a change has renamed, or has made again under a new id. */
import type { Battle } from "../battle/battle.ts";
import type { ConditionRules } from "../conditions/situation.ts";
import { distance, type Point } from "../geometry/point.ts";
import type { Area, Table, Wall } from "../geometry/terrain.ts";
import { exists, type Mention } from "./fields.ts";
import { brokenReferences, withReferences } from "./references.ts";

/** As a share of the table's sides. It allows for rounding to a picture's pixels. */
const SAME_SPOT = 0.002;

/** Returns `after` itself if no reference needs to follow anything. */
export function withRenamesFollowed(ruleset: ConditionRules, before: Battle, after: Battle): Battle {
  const renames = brokenReferences(ruleset, after).flatMap((old) => {
    const id = exists(ruleset, before, old) ? newIdOf(ruleset, before, after, old) : undefined;
    return id === undefined ? [] : { old, id };
  });
  if (renames.length === 0) return after;
  return withReferences(
    after,
    ({ to, id }) => renames.find(({ old }) => old.to === to && old.id === id)?.id ?? id,
  );
}

function newIdOf(
  ruleset: ConditionRules,
  before: Battle,
  after: Battle,
  { to, id }: Mention,
): string | undefined {
  if (to === "tag" || to === "who") return newTag(before, after, id);
  if (to === "piece") return newPiece(before.table, after.table, id);
  if (to !== "item") return undefined;
  const [old = {}, kit = {}] = [before, after].map(({ tables }) => ruleset.figureFacts?.kit(tables));
  return Object.keys(kit).find((each) => !Object.hasOwn(old, each) && kit[each]?.name === old[id]?.name);
}

/** The tag that stands where the old one stood, on a figure or a thing that has as many tags as before. */
function newTag(before: Battle, after: Battle, tag: string): string | undefined {
  return (["figures", "things"] as const).flatMap((list) =>
    before[list].flatMap(({ id, tags }) => {
      const now = tags.includes(tag) ? after[list].find((each) => each.id === id)?.tags : undefined;
      return (now?.length === tags.length ? now.find((each) => !tags.includes(each)) : undefined) ?? [];
    }),
  )[0];
}

/** A new piece that lies where the old one lay, in proportion to its table. */
function newPiece(before: Table, after: Table, id: string): string | undefined {
  const known = new Map(piecesOf(before).map((piece) => [piece.id, piece]));
  const old = known.get(id);
  const spots = old ? spotsOf(before, old) : [];
  return piecesOf(after).find((piece) => {
    if (known.has(piece.id)) return false;
    const own = spotsOf(after, piece);
    return own.length === spots.length && spots.every((a) => own.some((b) => distance(a, b) <= SAME_SPOT));
  })?.id;
}

function piecesOf({ areas, walls }: Table): (Area | Wall)[] {
  return [...areas, ...walls];
}

function spotsOf({ width, height }: Table, piece: Area | Wall): Point[] {
  const corners = "outline" in piece ? piece.outline : [piece.from, piece.to];
  return corners.map(({ x, y }) => ({ x: x / width, y: y / height }));
}
