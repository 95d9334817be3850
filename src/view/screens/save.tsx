import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { z } from "zod";
import { asName } from "../../formats/armies/spelling.ts";
import { hasBegun, setUpOf } from "../../formats/own-scenarios.ts";
import { writeScenarioFile } from "../../formats/scenario.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import { nameSchema } from "../../rules/battle/schema.ts";
import { type Phrase, phrase } from "../../rules/phrase.ts";
import { sidesInView } from "../battle-view.ts";
import { downloadSide, downloadTemplate } from "../files/army-sheets.ts";
import { downloadBattle, fetchPictures } from "../files/battle-files.ts";
import { download, fileName } from "../files/download.ts";
import { downloadReport } from "../files/battle-report.ts";
import { printBriefings, printReference } from "../files/printed-battle.ts";
import { Checkbox } from "../form/choices.tsx";
import { Form, useForm } from "../form/form.tsx";
import { TextInput } from "../form/inputs.tsx";
import { randomId } from "../ids.ts";
import { errorPhrase } from "../language/errors.ts";
import type { Screen } from "../screen.ts";
import { useBattle } from "../session/use-battle.ts";
import { ownScenariosField } from "../stores/own-scenarios.ts";
import { Button, Buttons, TaskButton } from "../ui/button.tsx";
import { Aside, Line, Swatch } from "../ui/layout.tsx";

/** What came of saving something. */
interface Result {
  readonly message: Phrase;
  /** Offered when a scenario's name is taken. */
  readonly replace?: () => Promise<Result>;
}

/** Runs a task, and shows its result at the foot of the screen. */
type Run = (task: () => Result | Promise<Result>) => Promise<void>;

/** Saves the battle as a file, an army as a spreadsheet, or the set-up as a scenario. */
export function saveScreen(): Screen {
  return { id: "save", title: "menu.save", width: 520, closesWithBattle: true, content: <Save /> };
}

function Save(): VNode {
  const { session, seat, ruleset, battle, words } = useBattle();
  const { host } = session;
  const result = useSignal<Result>();
  const run: Run = async (task) => {
    try {
      result.value = await task();
    } catch (error) {
      result.value = { message: errorPhrase(error) };
    }
  };
  const hasArmies = host.games.get(ruleset.id).armies !== undefined;
  const { message, replace } = result.value ?? {};

  return (
    <div class="sc-screen sc-save">
      {/* A battle file holds every side's secrets, so a player gets it only once the battle is over. */}
      {(host.isGm || battle.stage === "over") && (
        <section>
          <h3>{words.text("save.battle")}</h3>
          <Aside>{words.text("save.battleHint")}</Aside>
          <Buttons>
            <TaskButton
              name="saveBattle"
              main
              onClick={() => run(async () => downloaded(await downloadBattle(host, seat)))}
            >
              {words.text("save.download")}
            </TaskButton>
          </Buttons>
        </section>
      )}
      {hasArmies && <SaveArmy run={run} />}
      {host.isGm && <SaveScenario run={run} offersFile={hasArmies} />}
      <section>
        <h3>{words.text("save.print")}</h3>
        <Buttons>
          <Button name="printBriefings" onClick={() => printBriefings(host, seat)}>
            {words.text("save.briefings")}
          </Button>
          <Button name="printReference" onClick={() => printReference(host, seat)}>
            {words.text("save.reference")}
          </Button>
          {battle.stage === "over" && (
            <Button name="report" onClick={() => downloadReport(words, seat.journal)}>
              {words.text("report.title")}
            </Button>
          )}
        </Buttons>
      </section>
      <div class="sc-save-result">
        <p role="status">{message && words.say(message)}</p>
        {replace && (
          <TaskButton name="replaceScenario" onClick={() => run(replace)}>
            {words.text("save.replace")}
          </TaskButton>
        )}
      </div>
    </div>
  );
}

function SaveArmy({ run }: { run: Run }): VNode {
  const { session, seat, words } = useBattle();
  const { host } = session;
  const { battle } = seat.journal;
  const sides = battle.sides.filter(
    ({ id }) =>
      (host.isGm || sidesInView(host, seat).includes(id)) && battle.squads.some(({ side }) => side === id),
  );
  const save = (downloading: Promise<void>): Promise<void> => run(() => downloading.then(() => downloaded()));
  return (
    <section>
      <h3>{words.text("save.army")}</h3>
      <Aside>{words.text("save.armyHint")}</Aside>
      <Buttons>
        {sides.map((side) => (
          <TaskButton
            key={side.id}
            name="saveArmy"
            value={side.id}
            onClick={() => save(downloadSide(host, battle, side))}
          >
            <Swatch colour={side.colour} />
            {words.name(side)}
          </TaskButton>
        ))}
        <TaskButton name="saveTemplate" onClick={() => save(downloadTemplate(host, battle.ruleset))}>
          {words.text("save.template")}
        </TaskButton>
      </Buttons>
    </section>
  );
}

function SaveScenario({ run, offersFile }: { run: Run; offersFile: boolean }): VNode {
  const { session, seat, ruleset, battle: inView, words } = useBattle();
  const [field, typed] = useForm(nameSchema, "");
  const [computerField, keepsComputer] = useForm(z.boolean(), !hasBegun(seat.journal));
  const computersSides = inView.sides.filter(({ id }) =>
    seat.journal.battle.squads.some(({ side, computer }) => computer && side === id),
  );
  const setUp = (): Battle => ({
    ...setUpOf(seat.journal, keepsComputer.value),
    name: asName(typed.value) || seat.journal.battle.name,
  });

  const keep = async (battle: Battle, mayReplace = false): Promise<Result> => {
    const scenarios = ownScenariosField(session.host);
    const name = words.name(battle.name);
    const namesake = scenarios.items().find(({ value }) => words.name(value.battle.name) === name);
    if (!namesake) {
      const fault = await scenarios.add({ id: randomId("scenario"), battle });
      return { message: fault ?? phrase("save.scenarioKept", { name }) };
    }
    if (!mayReplace)
      return { message: phrase("save.nameTaken", { name }), replace: () => keep(battle, true) };
    return {
      message: (await namesake.at("battle").set(battle)) ?? phrase("save.scenarioReplaced", { name }),
    };
  };
  const saveFile = async (): Promise<Result> => {
    const battle = setUp();
    const sources = battle.picture ? [battle.picture.source] : [];
    const pictures = await fetchPictures(session.host, sources);
    const name = fileName(words.name(battle.name), "scenario.json");
    download(writeScenarioFile(ruleset, battle, pictures), name, "json");
    return downloaded(pictures.size === sources.length);
  };

  return (
    <Form name="saveScenario" onSubmit={() => run(() => keep(setUp()))}>
      <h3>{words.text("save.scenario")}</h3>
      <Aside>{words.text("save.scenarioHint")}</Aside>
      <Line>
        <TextInput
          field={field}
          name="name"
          label={words.text("sheet.column.name")}
          placeholder={words.name(seat.journal.battle.name)}
        />
      </Line>
      {computersSides.length > 0 && (
        <Checkbox
          field={computerField}
          name="keepComputer"
          label={words.text("save.keepComputer", { sides: computersSides.map((side) => words.name(side)) })}
        />
      )}
      <Buttons>
        <Button type="submit" name="keepScenario">
          {words.text("save.keep")}
        </Button>
        {offersFile && (
          <TaskButton name="saveScenarioFile" onClick={() => run(saveFile)}>
            {words.text("save.asFile")}
          </TaskButton>
        )}
      </Buttons>
    </Form>
  );
}

function downloaded(isWhole = true): Result {
  return { message: isWhole ? phrase("save.downloaded") : phrase("save.withoutPicture") };
}
