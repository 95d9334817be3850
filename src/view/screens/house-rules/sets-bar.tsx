import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { asName } from "../../../formats/armies/spelling.ts";
import { type HouseRules, writeHouseRulesFile } from "../../../formats/house-rules/house-rules.ts";
import { chosenSet, USUAL_SET_NAME } from "../../../formats/house-rules/sets.ts";
import { checkSize } from "../../../formats/limits.ts";
import type { Name, Phrase } from "../../../rules/phrase.ts";
import { download, fileName } from "../../files/download.ts";
import { TextInput } from "../../form/inputs.tsx";
import { freeNameSchema } from "../../names.ts";
import { DiscardButton } from "../../parts/discard-button.tsx";
import { HouseRulesChoice } from "../../parts/house-rules-choice.tsx";
import { useSession } from "../../session/context.tsx";
import { discardAllSets, keptRules, ruleSetsField, withNewSet } from "../../stores/house-rules.ts";
import { type Outcome, useAttempt } from "../../ui/attempt.ts";
import { Button, Buttons, TaskButton } from "../../ui/button.tsx";
import { FileInput } from "../../ui/files.tsx";
import { Fault } from "../../ui/layout.tsx";
import { importSet } from "./import-set.ts";

/** Switches, makes, copies, renames, deletes, imports and exports sets. A player can only export the chosen one. */
export function SetsBar(): VNode {
  const { host } = useSession();
  const { words } = host;
  const [kept, field] = [keptRules(host), ruleSetsField(host)];
  const set = chosenSet(kept);
  const item = field.at("sets").item(set?.id);
  const otherNames = kept.sets.flatMap((other) => (other === set ? [] : other.name));
  const [fault, attempt] = useAttempt();
  const imported = useSignal<{ done: Phrase; chosen: string | null }>();
  const picker = useRef<HTMLElement>(null);

  const add = (name: Name, rules: HouseRules): Promise<unknown> =>
    attempt(() => field.update((latest) => withNewSet(words, latest, name, rules)));
  const importFile = async (file: File): Outcome => {
    imported.value = undefined;
    checkSize(file.size, "listBytes");
    const { readHouseRulesFile } = await import("../../../formats/house-rules/file.ts");
    const read = readHouseRulesFile(host.games, new Uint8Array(await file.arrayBuffer()));
    const result = await importSet(host, read, asName(file.name.replace(/\.\w+$/, "")));
    if ("fault" in result) return result.fault;
    imported.value = { ...result, chosen: keptRules(host).chosen };
    return undefined;
  };
  const exportFile = (): void => {
    const name = set ? fileName(words.name(set.name), "house-rules.json") : "house-rules.json";
    download(writeHouseRulesFile(host.games, kept.rules, set?.name), name, "json");
  };

  if (kept.fault)
    return (
      <div class="sc-book-bar sc-sets-bar">
        <HouseRulesChoice />
        {host.isGm && <DiscardButton name="discardAllSets" discard={() => discardAllSets(host)} />}
      </div>
    );
  return (
    <div class="sc-book-bar sc-sets-bar">
      <HouseRulesChoice />
      {!host.isGm && <b>{set ? words.name(set.name) : words.text("houseRules.defaults")}</b>}
      {host.isGm && item && (
        <TextInput
          key={item.key}
          field={item.at("name").under(freeNameSchema(words, otherNames))}
          name="setName"
          label={words.text("setUp.name")}
          required
        />
      )}
      <Buttons>
        {host.isGm && (
          <>
            <TaskButton name="newSet" onClick={() => add(USUAL_SET_NAME, {})}>
              {words.text("houseRules.newSet")}
            </TaskButton>
            {set && (
              <TaskButton name="copySet" onClick={() => add(set.name, set.rules)}>
                {words.text("houseRules.copySet")}
              </TaskButton>
            )}
            {item && <DiscardButton key={item.key} name="discardSet" discard={() => item.remove()} />}
            <Button name="importRules" onClick={() => picker.current?.querySelector("input")?.click()}>
              {words.text("houseRules.import")}
            </Button>
            <span ref={picker} hidden>
              <FileInput
                name="file"
                label={words.text("houseRules.import")}
                accept=".json,application/json"
                onFile={(file) => attempt(() => importFile(file))}
              />
            </span>
          </>
        )}
        <Button name="exportRules" onClick={exportFile}>
          {words.text("houseRules.export")}
        </Button>
      </Buttons>
      <Fault of={fault} />
      {imported.value?.chosen === kept.chosen && <p role="status">{words.say(imported.value.done)}</p>}
    </div>
  );
}
