import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { z } from "zod";
import { type Army, figuresIn, pointsOf } from "../../../formats/armies/army.ts";
import type { KeptArmy } from "../../../formats/armies/library.ts";
import type { Draft, Reading } from "../../../formats/armies/draft.ts";
import type { Side } from "../../../rules/battle/battle.ts";
import { phrase } from "../../../rules/phrase.ts";
import { Checkbox, Select } from "../../form/choices.tsx";
import { useForm } from "../../form/form.tsx";
import { TextInput } from "../../form/inputs.tsx";
import { useClose, useSession } from "../../session/context.tsx";
import { addArmy } from "../../stores/armies.ts";
import { houseTables } from "../../stores/house-rules.ts";
import { keepProfiles, profileBook } from "../../stores/imported-profiles.ts";
import type { Outcome } from "../../ui/attempt.ts";
import { Button } from "../../ui/button.tsx";
import { Aside } from "../../ui/layout.tsx";
import { ArmyLines, type Focus, warningsApart } from "./army-lines.tsx";
import { deploy, noRoomAt, type Place, placesFor, usualSide } from "./places.ts";
import { Preview, type Source } from "./preview.tsx";
import { useReading } from "./use-reading.ts";
import { useWantedProfiles } from "./wanted-profiles.tsx";

const choicesSchema = z.object({
  keep: z.boolean(),
  name: z.string().min(1).max(200),
  /** The id of a place. */
  side: z.string(),
  /** The side that the GM has picked for a squad, by the place's id and the squad's key. */
  sides: z.record(z.string(), z.string().optional()),
});

interface Props {
  readonly source: Source;
  /** The army in each game that it may be of, the likeliest first. */
  readonly versions: readonly [Version, ...Version[]];
}

interface Version {
  readonly draft: Draft;
  /** How it read before any correction. */
  readonly reading: Reading;
}

export function ArmyPreview({ source, versions }: Props): VNode {
  const { words } = useSession().host;
  const [form] = useForm(z.object({ ruleset: z.int() }), { ruleset: 0 });
  const choices = versions.map(({ reading }, value) => ({
    value,
    label: words.text(`ruleset.${reading.army.ruleset.id}`),
  }));
  return (
    <VersionPreview
      key={form.value.ruleset}
      source={source}
      {...(versions[form.value.ruleset] ?? versions[0])}
    >
      {versions.length > 1 && (
        <Select field={form.at("ruleset")} label={words.text("import.ruleset")} choices={choices} />
      )}
    </VersionPreview>
  );
}

function VersionPreview({
  source,
  draft,
  reading: first,
  children,
}: Version & { source: Source; children: ComponentChildren }): VNode {
  const { host } = useSession();
  const { words } = host;
  const close = useClose();
  const [form] = useForm(choicesSchema, {
    keep: false,
    name: first.army.name ?? source.title,
    side: "",
    sides: {},
  });
  const focus = useSignal<Focus>({ index: 0, isOpen: false });
  const places = placesFor(host, first.army, source.title);
  const placeWith = (id: string): Place | undefined => places.find((each) => each.id === id) ?? places[0];
  /** Where it goes, unless it is kept in the library. */
  const place = form.value.keep ? undefined : placeWith(form.value.side);
  const tables = place?.battle.tables ?? houseTables(host, first.army.ruleset);
  const { reading, corrections, readWith } = useReading(draft, first, tables, profileBook(host));
  const { army } = reading;
  const [wantedTable, answersOf] = useWantedProfiles(army);
  const keyOf = (at: Place, index: number): string => `${at.id} ${reading.squads[index] ?? ""}`;
  const sideOf = (at: Place, index: number, id = form.value.sides[keyOf(at, index)]): Side =>
    at.battle.sides.find((side) => side.id === id) ?? usualSide(army, index, at);

  const noRoom = useMemo(
    () => (place ? noRoomAt(army, place, (index) => sideOf(place, index)) : []),
    // A new battle is another object at each render, so the battle in view stands for the places.
    [army, form.value, host.seat?.journal.battle],
  );

  const accept = async (): Outcome => {
    const index = reading.lines.findIndex(({ doubts }) => doubts.length > 0);
    if (index >= 0) {
      focus.value = { index, isOpen: true };
      return phrase("import.uncorrected");
    }
    if (figuresIn(army.squads) === 0) return phrase("unreadable.noFigures");
    const answers = answersOf();
    if ("fault" in answers) return answers.fault;
    const ready = readWith(profileBook(host).with(answers.profiles)).army;
    if (ready.wanted[0]) return phrase("import.incomplete", { name: ready.wanted[0].name });
    const refusal = await (place ? deploy(host, ready, place, (index) => sideOf(place, index)) : keep(ready));
    if (refusal) return refusal;
    await keepProfiles(host, [...ready.profiles, ...answers.profiles]);
    if (place) close();
    return undefined;
  };

  const keep = async ({ ruleset, squads, limit = null }: Army): Outcome => {
    const known = squads.map(({ name, members }) => ({
      name,
      members: members.flatMap(({ count, troop }) => (troop ? { count, troop } : [])),
    }));
    const added = await addArmy(host, {
      name: form.value.name,
      ruleset: ruleset.id,
      limit,
      squads: known,
    });
    if ("fault" in added) return added.fault;
    source.leave(<Kept army={added} />);
    return undefined;
  };

  const points = pointsOf(army);
  return (
    <Preview
      source={source}
      warnings={[...noRoom, ...warningsApart(reading)]}
      accept={place ? words.text("import.accept.army") : words.text("import.accept.keep")}
      onAccept={accept}
    >
      <Aside>
        {army.name !== undefined && `${words.name(army.name)} · `}
        {words.text("import.armyFacts", {
          ruleset: phrase(`ruleset.${army.ruleset.id}`),
          squads: army.squads.length,
          figures: figuresIn(army.squads),
        })}
        {points !== null && ` · ${words.text("import.points", { points })}`}
      </Aside>
      {children}
      <Checkbox field={form.at("keep")} label={words.text("import.keep")} />
      {!place && (
        <TextInput field={form.at("name")} name="keptName" label={words.text("sheet.column.name")} required />
      )}
      {place && (
        <Select
          field={form.at("side")}
          label={words.text("import.goesTo")}
          choices={places.map(({ id, isNew, battle, side }) => ({
            value: id,
            label: words.text(isNew ? "import.inNewBattle" : "import.inBattle", {
              side: side.name,
              battle: battle.name,
            }),
          }))}
          matches={(choice, id) => placeWith(choice) === placeWith(id)}
        />
      )}
      <ArmyLines
        reading={reading}
        corrections={corrections}
        focus={focus}
        colourOf={(index) => place && sideOf(place, index).colour}
        sideOf={(index) =>
          place && army.squads.length > 1 ? (
            <Select
              field={form.at("sides").at(keyOf(place, index))}
              name="squadSide"
              label={words.text("import.sideOf", { squad: army.squads[index]?.name ?? "" })}
              choices={place.battle.sides.map((side) => ({ value: side.id, label: words.name(side) }))}
              matches={(choice, id) => choice === sideOf(place, index, id).id}
            />
          ) : undefined
        }
      />
      {wantedTable}
    </Preview>
  );
}

function Kept({ army }: { army: KeptArmy }): VNode {
  const session = useSession();
  const { words } = session.host;
  const close = useClose();
  const open = async (): Promise<void> => {
    session.show((await import("../armies/armies.tsx")).armiesScreen(army.id));
    close();
  };
  return (
    <>
      {words.text("import.armyKept", { name: army.name })}{" "}
      <Button name="openArmy" value={army.id} onClick={open}>
        {words.text("import.openArmy")}
      </Button>
    </>
  );
}
