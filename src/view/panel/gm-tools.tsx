import type { VNode } from "preact";
import { freeRollSchema, noteSchema } from "../../rules/commands/command.ts";
import { EnumSelect } from "../form/choices.tsx";
import { Form, useForm } from "../form/form.tsx";
import { NumberInput, TextInput } from "../form/inputs.tsx";
import { useBattle } from "../session/use-battle.ts";
import { PREFERENCES, prefers, togglePreference } from "../stores/preferences.ts";
import { Button, Buttons } from "../ui/button.tsx";
import { Fold } from "../ui/layout.tsx";

/** What is switched once in a while. */
export function Switches(): VNode {
  const { session, seat, battle, words } = useBattle();
  const { host, sender } = session;
  const { freeMoves } = session.options;
  return (
    <Buttons small>
      {PREFERENCES.filter((id) => id !== "terrainOverPicture" || battle.picture).map((id) => (
        <Button
          key={id}
          name="prefer"
          value={id}
          pressed={prefers(host, id)}
          onClick={() => session.attempt(() => togglePreference(host, id))}
        >
          {words.text(`preference.${id}`)}
        </Button>
      ))}
      {seat.sender.gm && (
        <>
          <Button
            name="rewind"
            title={words.text("tracker.rewindHint")}
            onClick={() => sender.send({ type: "rewind" })}
          >
            {words.text("tracker.rewind")}
          </Button>
          <Button
            name="freeMoves"
            title={words.text("tracker.freeMovesHint")}
            pressed={freeMoves.value}
            onClick={() => (freeMoves.value = !freeMoves.value)}
          >
            {words.text("tracker.freeMoves")}
          </Button>
        </>
      )}
    </Buttons>
  );
}

/** A roll and a note that no rule asks for. */
export function GmTools(): VNode {
  const { session, words } = useBattle();
  const [roll, rolled] = useForm(freeRollSchema, { type: "roll", die: "d6", count: 1 });
  const [note, noted] = useForm(noteSchema, { type: "note", text: "" });
  const sendNote = async (): Promise<void> => {
    if (noted.value.text !== "" && (await session.sender.send(noted.value)))
      noted.value = { type: "note", text: "" };
  };
  return (
    <Fold class="sc-box sc-small sc-gm-tools" title={words.text("gm.title")}>
      <Form name="freeRoll" class="sc-line" onSubmit={() => session.sender.send(rolled.value)}>
        <NumberInput field={roll.at("count")} label={words.text("gm.count")} />
        <EnumSelect field={roll.at("die")} label={words.text("gm.die")} keyOf={(id) => `die.${id}`} />
        <Button name="roll" type="submit">
          {words.text("gm.roll")}
        </Button>
      </Form>
      <Form name="note" class="sc-line" onSubmit={sendNote}>
        <TextInput field={note.at("text")} label={words.text("gm.note")} placeholder="" />
        <Button name="addNote" type="submit">
          {words.text("gm.note")}
        </Button>
      </Form>
    </Fold>
  );
}
