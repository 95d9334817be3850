import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { z } from "zod";
import type { Battle, Side } from "../../../rules/battle/battle.ts";
import { isOnTable } from "../../../rules/battle/figure.ts";
import { baseOf, type Muster, type Recruit, withSquad } from "../../../rules/battle/muster.ts";
import { nameSchema, sideSchema } from "../../../rules/battle/schema.ts";
import { MAX_LISTED } from "../../../rules/commands/muster.ts";
import { FACING_FROM, formation } from "../../../rules/geometry/formation.ts";
import type { Point } from "../../../rules/geometry/point.ts";
import type { Outline } from "../../../rules/geometry/polygon.ts";
import { phrase } from "../../../rules/phrase.ts";
import { choicesOf } from "../../explain/nameable.ts";
import { Select } from "../../form/choices.tsx";
import { Form, signalField } from "../../form/form.tsx";
import { NumberInput, TextInput } from "../../form/inputs.tsx";
import { randomId } from "../../ids.ts";
import { circle, closed } from "../../overlay/ink.ts";
import { useBattle } from "../../session/use-battle.ts";
import { stamp } from "../../tools/stamp.ts";
import { useAttempt } from "../../ui/attempt.ts";
import { Button } from "../../ui/button.tsx";
import { Fault } from "../../ui/layout.tsx";
import { editOnce } from "./tool-switch.ts";

const formSchema = z.object({
  name: nameSchema.optional(),
  side: sideSchema.shape.id,
  counts: z.record(z.string(), z.int().min(0).max(MAX_LISTED).optional()),
});

export type SquadDraft = z.infer<typeof formSchema>;

/** A form for a squad, which a click then sets down on the table in formation. */
export function NewSquad({ battle, values }: { battle: Battle; values: Signal<SquadDraft> }): VNode {
  const { session, ruleset, words } = useBattle();
  const form = signalField(formSchema, values);
  // The side that was chosen may have been removed since.
  const sideWith = (id: string): Side | undefined =>
    battle.sides.find((side) => side.id === id) ?? battle.sides[0];
  const [fault, attempt] = useAttempt();
  const troops = Object.entries(ruleset.troops(battle.tables));
  const usualName = words.text("setUp.squadName", { number: battle.squads.length + 1 });

  /** Leaders stand at the back. */
  const recruits = (): Recruit[] =>
    troops
      .flatMap(([id, troop]) => Array.from({ length: values.value.counts[id] ?? 0 }, () => ({ troop })))
      .sort((a, b) => Number(a.troop.kind === "leader") - Number(b.troop.kind === "leader"));
  // It reads the form at each use, since the GM may change the form after taking up the tool.
  const musterAt = (at: Point): Omit<Muster, "id"> => {
    const { name = usualName } = values.value;
    const { id: side = "", edge = "west" } = sideWith(values.value.side) ?? {};
    return { name, side, recruits: recruits(), at, facing: FACING_FROM[edge] };
  };
  const drop = async (at: Point): Promise<void> => {
    const muster = { ...musterAt(at), id: randomId("squad") };
    if (muster.recruits.length === 0) {
      session.notices.show(phrase("setUp.emptySquad"));
      return;
    }
    if (!(await editOnce(session, (latest) => withSquad(ruleset, latest, muster)))) return;
    values.value = { side: muster.side, counts: {} };
    const figures = session.battle?.figures.filter(
      (figure) => figure.squad === muster.id && isOnTable(figure),
    );
    session.selection.set(figures?.map(({ id }) => id) ?? []);
  };
  const takeUp = (): unknown =>
    attempt(() => {
      if (recruits().length === 0) return Promise.resolve(phrase("setUp.emptySquad"));
      session.pointer.useTool(
        stamp("muster", words.text("setUp.musterHint"), (at) => basesOf(musterAt(at)), drop),
      );
      return Promise.resolve(undefined);
    });

  return (
    <Form name="muster" class="sc-screen sc-form" onSubmit={takeUp}>
      <h3>{words.text("setUp.newSquad")}</h3>
      <TextInput field={form.at("name")} label={words.text("setUp.name")} placeholder={usualName} />
      <Select
        field={form.at("side")}
        label={words.text("setUp.side")}
        choices={choicesOf(words, battle.sides)}
        matches={(choice, id) => choice === sideWith(id)?.id}
      />
      <div class="sc-troops">
        {troops.map(([id, { name }]) => (
          <NumberInput
            key={id}
            name={`troop-${id}`}
            field={form.at("counts").at(id)}
            label={words.name(name)}
            placeholder="0"
          />
        ))}
      </div>
      <Button name="muster" type="submit" pressed={session.pointer.tool?.id === "muster"}>
        {words.text("setUp.muster")}
      </Button>
      <Fault of={fault} />
    </Form>
  );
}

function basesOf(muster: Omit<Muster, "id">): Outline[] {
  const bases = muster.recruits.map(({ troop }) => baseOf(troop));
  return formation(muster, bases).map((at, index) => closed(circle(at, (bases[index] ?? 0) / 2)));
}
