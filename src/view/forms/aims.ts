/** Aims as sentences. */
import type { Battle } from "../../rules/battle/battle.ts";
import { EDGES } from "../../rules/geometry/terrain.ts";
import type { Name } from "../../rules/phrase.ts";
import type { Aim } from "../../rules/victory/aims.ts";
import type { Fields, Part, Pickable } from "../html/fields.ts";
import type { Words } from "../language/words.ts";
import { tagName } from "../explain/aims.ts";

/** What a scenario's sentences can name. */
export interface Nameable {
  readonly sides: Pickable[];
  readonly squads: Pickable[];
  readonly places: Pickable[];
  readonly tags: Pickable[];
  readonly edges: Pickable[];
}

export function nameableIn(words: Words, battle: Battle): Nameable {
  const named = (items: readonly { id: string; name: Name }[]): Pickable[] =>
    items.map(({ id, name }) => ({ value: id, label: words.name(name) }));
  const tags = new Set([...battle.figures, ...battle.things].flatMap((each) => each.tags));
  return {
    sides: named(battle.sides),
    squads: named(battle.squads),
    places: named(battle.places),
    tags: named(Array.from(tags, (id) => ({ id, name: tagName(words, id) }))),
    edges: EDGES.map((value) => ({ value, label: words.text(`edge.${value}`) })),
  };
}

/** One of each kind that has something to name. */
export function blankAims(words: Words, { places, tags }: Nameable): Pickable[] {
  const [place, tag] = [places[0]?.value, tags[0]?.value] as (string | undefined)[];
  const aims: (Aim | false)[] = [
    { kind: "defeat", sides: [], points: 1 },
    place !== undefined && { kind: "hold", place, points: 3 },
    place !== undefined && { kind: "bring", place, tag: null, points: 1 },
    tag !== undefined && { kind: "hunt", tag, points: 3 },
    tag !== undefined && { kind: "protect", tag, points: 3 },
    { kind: "exit", edge: "east", tag: null, points: 1 },
    { kind: "preserve", share: 0.5, points: 3 },
    { kind: "award", name: words.text("aims.reason"), points: 1 },
  ];
  return aims.flatMap((value) => (value ? { value, label: words.text(`aims.kind.${value.kind}`) } : []));
}

const SHARES = [0.1, 0.25, 1 / 3, 0.5, 2 / 3, 0.75, 0.9, 1];

export function aimFields(fields: Fields, aim: Aim, names: Nameable): Part {
  const { words } = fields;
  const label = (id: string): string => words.text(`aims.field.${id}`);
  const foes = aim.kind === "defeat" ? aim.sides : [];
  const toggled = (id: unknown): unknown[] =>
    foes.some((each) => each === id) ? foes.filter((each) => each !== id) : [...foes, id];
  const anyone =
    aim.kind === "bring" || aim.kind === "exit"
      ? [{ value: null, label: words.text("aims.ownFighter") }]
      : [];
  return [
    fields.sentence(`aims.sentence.${aim.kind}`, {
      points: fields.number("points", label("points"), { least: -1000, most: 1000 }),
      tag: fields.choice("tag", label("tag"), [...anyone, ...names.tags]),
      place: fields.choice("place", label("place"), names.places),
      edge: fields.choice("edge", label("edge"), names.edges),
      share: fields.choice(
        "share",
        label("share"),
        SHARES.map((value) => ({ value, label: words.percent(value) })),
      ),
      name: fields.text("name", words.text("aims.reason")),
    }),
    aim.kind === "defeat" &&
      names.sides.length > 2 && [
        words.text("aims.onlyOf"),
        names.sides.map(({ value, label: name }) =>
          fields.setter(
            "sides",
            name,
            toggled(value),
            foes.some((id) => id === value),
          ),
        ),
      ],
    fields.check("eachRound", words.text("aims.eachRound")),
  ];
}
