/** A scenario's events and conditions as sentences. */
import { deepEqual } from "fast-equals";
import type { Battle } from "../../rules/battle/battle.ts";
import { between, centroid, type Point } from "../../rules/geometry/point.ts";
import { areaSchema, WALL_KINDS } from "../../rules/geometry/terrain.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import { CLEAR_DAY, type Weather, WEATHERS } from "../../rules/scenario/weather.ts";
import type { EventEffect, ScenarioEvent, Trigger } from "../../rules/scenario/scenario-event.ts";
import { boxed, type Fields, inLine, labelled, type Part, type Pickable } from "../html/fields.ts";
import { namedIn, namesOf, type Words } from "../language/words.ts";
import { aimFields, blankAims, type Nameable, nameableIn } from "./aims.ts";
import { rulesFields } from "./special-rules.ts";

export function weatherFields(fields: Fields, conditions: Weather, ruleset: Ruleset): Part {
  const { words } = fields;
  return [
    inLine(
      Object.entries(WEATHERS).map(([id, weather]) =>
        fields.setter("", words.text(`conditions.${id}`), weather, deepEqual(weather, conditions)),
      ),
    ),
    labelled(
      fields.text("name", words.text("setUp.name")),
      fields.number(
        "sight",
        words.text("conditions.sight"),
        { least: 1, most: 10_000, isLength: true },
        words.text("setUp.noLimit"),
      ),
    ),
    rulesFields(fields, conditions.rules, ruleset),
  ];
}

export class EventForm {
  readonly #names: Nameable;
  readonly #phases: Pickable[];
  readonly #mortals: Pickable[];
  readonly #pieces: Pickable[];

  constructor(
    private readonly words: Words,
    private readonly ruleset: Ruleset,
    private readonly battle: Battle,
  ) {
    const { table, figures } = battle;
    const at = ({ x, y }: Point): string => `(${Math.round(x)}, ${Math.round(y)})`;
    this.#names = nameableIn(words, battle);
    this.#phases = (ruleset.phases?.(battle) ?? []).map(({ id, label }) => ({
      value: id,
      label: words.say(label, namesOf(battle)),
    }));
    this.#mortals = [
      ...this.#names.tags,
      ...figures
        .filter(({ kind }) => kind === "leader")
        .map((figure) => ({ value: figure.id, label: words.name(namedIn(battle, figure)) })),
    ];
    this.#pieces = [
      ...table.areas.map(({ id, look, outline }) => ({
        value: id,
        label: `${words.text(`look.${look}`)} ${at(centroid(outline))}`,
      })),
      ...table.walls.map(({ id, look, from, to }) => ({
        value: id,
        label: `${words.text(`wallLook.${look}`)} ${at(between(from, to, 1 / 2))}`,
      })),
    ];
  }

  fieldsOf(fields: Fields, { name, triggers, effects }: ScenarioEvent): Part {
    const { words } = this;
    const offers = (group: "trigger" | "effect", blanks: readonly { kind: string }[]): Pickable[] =>
      blanks
        .filter((blank) => !Object.values<unknown>(blank).includes(undefined))
        .map((value) => ({ value, label: words.text(`events.${group}.${value.kind}`) }));
    return boxed(
      "",
      inLine(fields.text("name", words.text("setUp.name")), fields.remover(name)),
      triggers.map((trigger, index) =>
        inLine(
          index === 0
            ? words.text("events.when")
            : fields.among("join", this.label("join"), ["and", "or"], (id) => `events.join.${id}`),
          this.triggerFields(fields.of("triggers", index), trigger),
          fields.of("triggers", index).remover(words.text(`events.trigger.${trigger.kind}`)),
        ),
      ),
      inLine(
        fields.picker("triggers", words.text("events.addTrigger"), offers("trigger", this.blankTriggers())),
      ),
      effects.map((effect, index) =>
        inLine(
          words.text("events.then"),
          this.effectFields(fields.of("effects", index), effect),
          fields.of("effects", index).remover(words.text(`events.effect.${effect.kind}`)),
        ),
      ),
      inLine(
        fields.picker("effects", words.text("events.addEffect"), offers("effect", this.blankEffects())),
        fields.check("repeats", words.text("events.repeats")),
      ),
    );
  }

  /** One whose blank has nothing to name is not offered. */
  private blankTriggers(): { kind: Trigger["kind"] }[] {
    const { sides, squads, places } = this.#names;
    const [side, place] = [sides[0]?.value, places[0]?.value];
    const blanks = [
      { kind: "round", round: 2 },
      { kind: "phase", phase: this.#phases[0]?.value },
      { kind: "falls", who: this.#mortals[0]?.value },
      { kind: "breaks", squad: squads[0]?.value },
      { kind: "enters", side: null, place },
      { kind: "holds", side, place },
      { kind: "points", side, points: 5 },
      { kind: "die", needs: 4 },
    ] as const;
    return blanks.map((blank) => ({ ...blank, not: false }));
  }

  private blankEffects(): { kind: EventEffect["kind"] }[] {
    const { sides, squads } = this.#names;
    const blanks = [
      { kind: "arrive", squad: squads.at(-1)?.value, edge: "west" },
      { kind: "message", side: null, text: "" },
      {
        kind: "aim",
        side: sides[0]?.value,
        replaces: false,
        aim: blankAims(this.words, this.#names)[0]?.value,
      },
      { kind: "conditions", conditions: CLEAR_DAY },
      { kind: "terrain", piece: this.#pieces[0]?.value, becomes: "removed" },
      { kind: "end", winner: null },
    ] as const;
    return [...blanks];
  }

  private label(id: string): string {
    return this.words.text(`events.field.${id}`);
  }

  private triggerFields(fields: Fields, { kind }: Trigger): Part {
    const { sides, squads, places } = this.#names;
    const { words } = this;
    return [
      fields.choice(
        "not",
        this.label("not"),
        [false, true].map((value) => ({ value, label: words.text(value ? "events.isNot" : "events.is") })),
      ),
      fields.sentence(`events.if.${kind}`, {
        round: fields.number("round", this.label("round"), { least: 1, most: 1000, whole: true }),
        phase: fields.choice("phase", this.label("phase"), this.#phases),
        who: fields.choice("who", this.label("who"), this.#mortals),
        squad: fields.choice("squad", words.text("sheet.column.squad"), squads),
        side: fields.choice(
          "side",
          words.text("setUp.side"),
          kind === "enters" ? [{ value: null, label: words.text("events.anybody") }, ...sides] : sides,
        ),
        place: fields.choice("place", words.text("aims.field.place"), places),
        points: fields.number("points", words.text("aims.field.points"), { least: -1000, most: 1000 }),
        needs: fields.number("needs", this.label("needs"), { least: 1, most: 6, whole: true }),
      }),
    ];
  }

  private effectFields(fields: Fields, effect: EventEffect): Part {
    const { words, battle } = this;
    const { sides, squads, edges } = this.#names;
    const orElse = (key: string): Pickable[] => [{ value: null, label: words.text(key) }, ...sides];
    const isWall = effect.kind === "terrain" && battle.table.walls.some(({ id }) => id === effect.piece);
    const states = isWall
      ? WALL_KINDS.map((id) => [id, `wallKind.${id}`])
      : areaSchema.shape.ground.options.map((id) => [id, `ground.${id}`]);
    return [
      fields.sentence(`events.do.${effect.kind}`, {
        squad: fields.choice("squad", words.text("sheet.column.squad"), squads),
        edge: fields.choice("edge", words.text("aims.field.edge"), edges),
        side: fields.choice(
          "side",
          words.text("setUp.side"),
          effect.kind === "message" ? orElse("events.everybody") : sides,
        ),
        text: fields.text("text", words.text("events.effect.message"), 2),
        piece: fields.choice("piece", words.text("terrain.selected"), this.#pieces),
        becomes: fields.choice(
          "becomes",
          this.label("becomes"),
          [["removed", "events.removed"], ...states].map(([value, key = ""]) => ({
            value,
            label: words.text(key),
          })),
        ),
        winner: fields.choice("winner", this.label("winner"), orElse("events.onPoints")),
      }),
      effect.kind === "conditions" && weatherFields(fields.of("conditions"), effect.conditions, this.ruleset),
      effect.kind === "aim" && [
        fields.choice("aim", words.text("aims.add"), blankAims(words, this.#names)),
        aimFields(fields.of("aim"), effect.aim, this.#names),
        fields.check("replaces", words.text("events.replaces")),
      ],
    ];
  }
}
