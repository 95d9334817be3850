import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { z } from "zod";
import { type DrawnMap, type MapChoices, type MapLine, tableOf } from "../../../formats/maps/drawn-map.ts";
import { movedOnto } from "../../../formats/maps/moved-onto.ts";
import type { Battle } from "../../../rules/battle/battle.ts";
import { TABLE_SIDE } from "../../../rules/battle/set-up-faults.ts";
import { cmSchema } from "../../../rules/geometry/point.ts";
import { applicablePhrases, phrase } from "../../../rules/phrase.ts";
import { dependentsOf } from "../../../rules/references/dependents.ts";
import { fileOf } from "../../files/battle-files.ts";
import { Checkbox, Select } from "../../form/choices.tsx";
import { useForm } from "../../form/form.tsx";
import { NumberInput } from "../../form/inputs.tsx";
import { randomId } from "../../ids.ts";
import { useClose, useSession } from "../../session/context.tsx";
import type { Outcome } from "../../ui/attempt.ts";
import { Aside } from "../../ui/layout.tsx";
import { currentBattle, deliver, type Destination, newBattle } from "./destination.ts";
import { Preview, type Source } from "./preview.tsx";

/** In centimetres. A door one square wide then lets a rider through. */
const USUAL_SQUARE = 5;

export function MapPreview({ source, map }: { source: Source; map: DrawnMap }): VNode {
  const { host } = useSession();
  const { words } = host;
  const close = useClose();
  const file = useMemo(() => map.picture && fileOf(map.picture, source.title), [map]);
  const { x, y } = map.squares;
  const [least, most] = [TABLE_SIDE.least / Math.min(x, y), TABLE_SIDE.most / Math.max(x, y)];
  const schema = z.object({
    square: cmSchema.min(least).max(most),
    doorsShut: z.boolean(),
    windows: z.boolean(),
    battle: z.string(),
  });
  const current = currentBattle(host);
  const destinations = [
    ...host.games.tableRulesets.map((ruleset) => newBattle(host, ruleset, source.title)),
    ...(current?.battle.stage === "setUp" ? [current] : []),
  ];
  const destinationWith = (id: string): Destination | undefined =>
    destinations.find((each) => idOf(each) === id) ?? destinations[0];
  const [form, values] = useForm(schema, {
    square: Math.min(Math.max(USUAL_SQUARE, least), most),
    doorsShut: true,
    windows: false,
    battle: "",
  });

  const partsFor = ({ battle }: Destination, choices: MapChoices): Partial<Battle> =>
    movedOnto(battle, { land: battle.table.land, ...tableOf(map, choices, randomId("map")) });
  // The map takes the place of all the terrain that the battle has.
  const dependents = useMemo(() => {
    const destination = destinationWith(form.value.battle);
    if (!destination || destination.battle.events.length === 0) return undefined;
    const { ruleset, battle } = destination;
    return dependentsOf(ruleset, battle, { ...battle, ...partsFor(destination, form.value) });
  }, [map, current?.battle, form.value.battle]);

  const use = async (): Outcome => {
    const [choices, destination] = [values.value, destinationWith(values.value.battle)];
    if (!destination || !schema.safeParse(choices).success)
      return phrase("import.badSquare", { least: TABLE_SIDE.least, most: TABLE_SIDE.most });
    const parts = partsFor(destination, choices);
    const { Scan } = await import("../../scan/scan.ts");
    const picture = file ? await (await Scan.open(file)).keep(host) : null;
    const refusal = await deliver(host, destination, { ...parts, picture });
    if (!refusal) close();
    return refusal;
  };

  const count = (...kinds: MapLine["kind"][]): number =>
    map.lines.filter(({ kind }) => kinds.includes(kind)).length;
  const facts = words.text("import.mapFacts", {
    x,
    y,
    walls: count("wall", "object"),
    doors: count("door", "opening"),
  });
  const { square } = form.value;
  return (
    <Preview
      source={source}
      warnings={[...map.warnings, ...applicablePhrases(dependents)]}
      accept={words.text("import.accept.map")}
      onAccept={use}
    >
      <Aside>{facts}</Aside>
      <Drawing map={map} picture={file} label={facts} />
      <div>
        <NumberInput field={form.at("square")} label={words.text("import.square")} />
        <Aside>{words.text("import.tableSize", { width: x * square, height: y * square })}</Aside>
      </div>
      {count("door") > 0 && <Checkbox field={form.at("doorsShut")} label={words.text("import.doorsShut")} />}
      {count("opening") > 0 && <Checkbox field={form.at("windows")} label={words.text("import.windows")} />}
      <Select
        field={form.at("battle")}
        label={words.text("import.goesTo")}
        choices={destinations.map((each) => ({
          value: idOf(each),
          label: each.isNew
            ? words.text("import.newBattleOf", { ruleset: phrase(`ruleset.${each.ruleset.id}`) })
            : words.text("import.tableOf", { battle: each.battle.name }),
        }))}
        matches={(choice, id) => destinationWith(choice) === destinationWith(id)}
      />
    </Preview>
  );
}

function Drawing({
  map,
  picture,
  label,
}: {
  map: DrawnMap;
  picture: File | undefined;
  label: string;
}): VNode {
  const url = useMemo(() => picture && URL.createObjectURL(picture), [picture]);
  useEffect(() => (url ? () => URL.revokeObjectURL(url) : undefined), [url]);
  const { width, height, lines } = map;
  const path = (...kinds: MapLine["kind"][]): string =>
    lines
      .flatMap(({ kind, ends }) => (kinds.includes(kind) ? `M${ends.map(Math.round).join(" ")}` : []))
      .join("");
  return (
    <svg class="sc-map" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label}>
      <rect width={width} height={height} />
      {url && <image href={url} width={width} height={height} />}
      <path class="sc-map-walls" d={path("wall", "object")} />
      <path class="sc-map-doors" d={path("door", "opening")} />
    </svg>
  );
}

function idOf({ isNew, ruleset }: Destination): string {
  return isNew ? `new ${ruleset.id}` : "current";
}
