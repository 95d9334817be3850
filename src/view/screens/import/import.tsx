import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { asName } from "../../../formats/armies/spelling.ts";
import { phrase } from "../../../rules/phrase.ts";
import { downloadTemplate } from "../../files/army-sheets.ts";
import { ChangeButton } from "../../form/actions.tsx";
import { HouseRulesChoice } from "../../parts/house-rules-choice.tsx";
import type { Screen } from "../../screen.ts";
import { useClose, useSession } from "../../session/context.tsx";
import { useAttempt } from "../../ui/attempt.ts";
import { Button, Buttons } from "../../ui/button.tsx";
import { FileInput, takesFiles } from "../../ui/files.tsx";
import { newTableScreen } from "../new-table/new-table.tsx";
import { ArmyPreview } from "./army.tsx";
import { BackupPreview } from "./backup.tsx";
import { BattlePreview } from "./battle.tsx";
import { CataloguePreview } from "./catalogue.tsx";
import { HouseRulesPreview } from "./house-rules.tsx";
import { MapPreview } from "./map.tsx";
import type { Source } from "./preview.tsx";
import { type ReadFile, readFile } from "./read-file.ts";

/** Takes a file or pasted text of any kind that we read, and shows it before anything changes. */
export function importScreen(dropped?: File): Screen {
  return { id: "import", title: "menu.import", width: 720, content: <Import dropped={dropped} /> };
}

function Import({ dropped }: { dropped: File | undefined }): VNode {
  const session = useSession();
  const { host } = session;
  const { words } = host;
  const close = useClose();
  const [fault, attempt] = useAttempt();
  const [name, pasted, isReading] = [useSignal(""), useSignal(""), useSignal(false)];
  const [preview, message] = [useSignal<VNode>(), useSignal<ComponentChildren>()];
  const last = useSignal<{ file: File; content?: ReadFile["content"] }>();

  const leave = (done?: ComponentChildren): void => {
    preview.value = undefined;
    message.value = done;
    last.value = undefined;
  };
  const read = async (file: File): Promise<void> => {
    if (isReading.value) return;
    isReading.value = true;
    name.value = file.name;
    leave();
    last.value = { file };
    await attempt(async () => {
      const source = { name: file.name, title: asName(file.name.replace(/\.\w+$/, "")), leave };
      const opened = await readFile(host, file);
      last.value = { file, content: opened.content };
      preview.value = previewOf(opened, source);
      if (preview.value) return undefined;
      close();
      session.show(newTableScreen(file));
      return undefined;
    });
    isReading.value = false;
  };
  // A map is the same under any rules, and an army's preview follows them. Both would lose what was typed.
  const readAgain = (): unknown =>
    last.value && !["map", "army"].includes(last.value.content?.kind ?? "") && read(last.value.file);
  useLayoutEffect(() => void (dropped && read(dropped)), []);

  return (
    <div class="sc-screen sc-import" aria-busy={isReading.value} {...takesFiles(read)}>
      {takesHouseRules(last.value?.content) && <HouseRulesChoice onChosen={readAgain} />}
      {preview.value ?? (
        <>
          <label class="sc-drop">
            <b>{words.text("import.drop")}</b>
            <span class="sc-aside">{words.text("import.formats")}</span>
            <FileInput name="file" label={words.text("import.drop")} onFile={read} />
          </label>
          <p role="status">{isReading.value ? words.text("import.reading") : message.value}</p>
          {fault && (
            <p class="sc-refusal" role="alert">
              <b>{name.value}</b>: {words.say(fault)}
            </p>
          )}
          <label class="sc-paste">
            {words.text("import.paste")}
            <textarea
              name="paste"
              rows={6}
              spellcheck={false}
              value={pasted.value}
              onInput={({ currentTarget }) => (pasted.value = currentTarget.value)}
            />
          </label>
          <Buttons>
            <Button
              name="readPaste"
              main
              onClick={() => read(new File([pasted.value], words.text("import.pasted")))}
            >
              {words.text("import.read")}
            </Button>
            {host.games.all
              .filter((game) => game.armies !== undefined)
              .map(({ ruleset: { id } }) => (
                <ChangeButton
                  key={id}
                  name="template"
                  value={id}
                  change={() => downloadTemplate(host, id).then(() => undefined)}
                >
                  {words.text("import.template", { ruleset: phrase(`ruleset.${id}`) })}
                </ChangeButton>
              ))}
          </Buttons>
        </>
      )}
    </div>
  );
}

/** A file that has not been read may be one that does. */
function takesHouseRules(content: ReadFile["content"] | undefined): boolean {
  if (content?.kind === "battle") return content.takesTables === true;
  return content === undefined || content.kind === "army" || content.kind === "map";
}

/** A picture has no preview, since it has a screen of its own. */
function previewOf({ content }: ReadFile, source: Source): VNode | undefined {
  switch (content.kind) {
    case "picture":
    case "pdf":
      return undefined;
    case "battle":
      return (
        <BattlePreview source={source} saved={content.saved} takesTables={content.takesTables === true} />
      );
    case "backup":
      return <BackupPreview source={source} backup={content.backup} />;
    case "houseRules":
      return <HouseRulesPreview source={source} file={content.file} />;
    case "map":
      return <MapPreview source={source} map={content.map} />;
    case "catalogue":
      return <CataloguePreview source={source} catalogue={content.catalogue} />;
    case "army":
      return <ArmyPreview source={source} versions={[content, ...(content.others ?? [])]} />;
  }
}
