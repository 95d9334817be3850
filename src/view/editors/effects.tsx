/** The effects of a scenario's events, as sentences. */
import type { VNode } from "preact";
import { between, centroid, type Point } from "../../rules/geometry/point.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import { squadIn } from "../../rules/battle/figure-index.ts";
import { isOnTable, type SquadId } from "../../rules/battle/figure.ts";
import { areaSchema, DOOR_STATES, type Table, WALL_KINDS } from "../../rules/geometry/terrain.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import type { EventEffect } from "../../rules/scenario/scenario-event.ts";
import { CLEAR_DAY } from "../../rules/scenario/weather.ts";
import { Checkbox, type Choice, EnumSelect, Select } from "../form/choices.tsx";
import { derivedField } from "../form/derived.ts";
import type { Field } from "../form/field.ts";
import { TextInput } from "../form/inputs.tsx";
import { Sentence } from "../form/sentence.tsx";
import type { Words } from "../language/words.ts";
import { useSession } from "../session/context.tsx";
import { Button } from "../ui/button.tsx";
import { Box } from "../ui/layout.tsx";
import { useWords } from "../ui/words.ts";
import { AimSentence, blankAims, DEFEAT_ENEMIES } from "./aims.tsx";
import type { Nameable } from "../explain/nameable.ts";
import { WeatherFields } from "./weather.tsx";

/** Returns a new effect of each kind for which the battle has something to name. */
export function blankEffects(words: Words, { sides, squads }: Nameable, table: Table): Choice<EventEffect>[] {
  const [side, squad, piece] = [
    sides[0]?.value,
    squads.at(-1)?.value,
    (table.areas[0] ?? table.walls[0])?.id,
  ];
  const effects: (EventEffect | false)[] = [
    squad !== undefined && { kind: "arrive", squad, edge: "west" },
    { kind: "message", side: null, text: "" },
    side !== undefined && { kind: "aim", side, replaces: false, aim: DEFEAT_ENEMIES },
    { kind: "conditions", conditions: CLEAR_DAY },
    piece !== undefined && { kind: "terrain", piece, becomes: "removed" },
    { kind: "end", winner: null },
  ];
  return effects.flatMap((value) =>
    value ? { value, label: words.text(`events.effect.${value.kind}`) } : [],
  );
}

interface Props {
  readonly effect: Field<EventEffect>;
  readonly names: Nameable;
  readonly battle: Battle;
  readonly ruleset: Ruleset;
}

/** It belongs in a `Line`. */
export function EffectSentence({ effect, names, battle, ruleset }: Props): VNode {
  const { table } = battle;
  const words = useWords();
  const { value } = effect;
  const [edge, text, weather] = [effect.ifHas("edge"), effect.ifHas("text"), effect.ifHas("conditions")];
  const [aim, replaces] = [effect.ifHas("aim"), effect.ifHas("replaces")];
  const select = (
    key: "squad" | "side" | "winner" | "becomes",
    label: string,
    choices: readonly Choice<string | null>[],
  ): VNode | undefined => {
    const field = effect.ifHas(key);
    return field && <Select field={field} label={label} choices={choices} />;
  };
  const everybody = value.kind === "message" ? [{ value: null, label: words.text("events.everybody") }] : [];
  const onPoints = { value: null, label: words.text("events.onPoints") };
  return (
    <>
      <Sentence
        text={`events.do.${value.kind}`}
        blanks={{
          squad: select("squad", words.text("sheet.column.squad"), names.squads),
          side: select("side", words.text("setUp.side"), [...everybody, ...names.sides]),
          winner: select("winner", words.text("events.field.winner"), [onPoints, ...names.sides]),
          edge: edge && (
            <EnumSelect field={edge} label={words.text("aims.field.edge")} keyOf={(id) => `edge.${id}`} />
          ),
          text: text && <TextInput field={text} label={words.text("events.effect.message")} lines={2} />,
          ...(value.kind === "terrain" && {
            piece: <PieceSelect effect={effect} table={table} />,
            becomes: select(
              "becomes",
              words.text("events.field.becomes"),
              statesOf(words, table, value.piece),
            ),
          }),
        }}
      />
      {value.kind === "arrive" && battle.stage === "playing" && (
        <HoldButton battle={battle} squad={value.squad} />
      )}
      {weather && (
        <Box>
          <WeatherFields weather={weather} scope={{ ruleset, battle }} />
        </Box>
      )}
      {aim && (
        <>
          <Select
            field={aim}
            label={words.text("events.effect.aim")}
            choices={blankAims(words, names)}
            matches={(a, b) => a.kind === b.kind}
          />
          <AimSentence aim={aim} names={names} />
        </>
      )}
      {replaces && <Checkbox field={replaces} label={words.text("events.replaces")} />}
    </>
  );
}

/** Reserves leave the table as a battle begins. For an event that is added later, the GM says whether they do. */
function HoldButton({ battle, squad }: { battle: Battle; squad: SquadId }): VNode | null {
  const { sender } = useSession();
  const words = useWords();
  const [figure, ...others] = squadIn(battle.figures, squad)
    .filter(isOnTable)
    .map(({ id }) => id);
  return figure === undefined ? null : (
    <Button
      name="holdInReserve"
      onClick={() => sender.send({ type: "set", figure, others, changes: { presence: "reserve" } })}
    >
      {words.text("reserves.hold")}
    </Button>
  );
}

/** A wall cannot become what an area can, so to pick one for the other changes that as well. */
function PieceSelect({ effect, table }: { effect: Field<EventEffect>; table: Table }): VNode | null {
  const words = useWords();
  const stored = effect.ifHas("piece");
  if (!stored) return null;
  const field = derivedField("piece", stored.schema, stored.value, (piece) =>
    effect.update((latest) => {
      if (latest.kind !== "terrain") return latest;
      const fits = statesOf(words, table, piece).some(({ value }) => value === latest.becomes);
      return { kind: latest.kind, piece, becomes: fits ? latest.becomes : "removed" };
    }),
  );
  return <Select field={field} label={words.text("terrain.selected")} choices={piecesOf(words, table)} />;
}

/** Terrain has no names, so each piece is called by its look and its position. */
function piecesOf(words: Words, { areas, walls }: Table): Choice<string>[] {
  const choice = (value: string, look: string, { x, y }: Point): Choice<string> => ({
    value,
    label: `${look} (${Math.round(x)}, ${Math.round(y)})`,
  });
  return [
    ...areas.map(({ id, look, outline }) => choice(id, words.text(`look.${look}`), centroid(outline))),
    ...walls.map(({ id, look, from, to, door }) =>
      choice(id, words.text(door ? `door.state.${door}` : `wallLook.${look}`), between(from, to, 1 / 2)),
    ),
  ];
}

/** Returns what a piece of terrain can become. */
function statesOf(words: Words, { walls }: Table, piece: string): Choice<string>[] {
  const wall = walls.find(({ id }) => id === piece);
  const states = wall
    ? [
        ...(wall.door ? DOOR_STATES : []).map((value) => ({
          value,
          label: words.text(`door.state.${value}`),
        })),
        ...WALL_KINDS.map((value) => ({ value, label: words.text(`wallKind.${value}`) })),
      ]
    : areaSchema.shape.ground.options.map((value) => ({ value, label: words.text(`ground.${value}`) }));
  return [{ value: "removed", label: words.text("events.removed") }, ...states];
}
