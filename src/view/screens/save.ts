import { asName } from "../../formats/armies/spelling.ts";
import { setUpOf } from "../../formats/own-scenarios.ts";
import { writeScenarioFile } from "../../formats/scenario.ts";
import { type Phrase, phrase } from "../../rules/phrase.ts";
import { sidesInView } from "../battle-view.ts";
import { downloadBattle } from "../files/battle-files.ts";
import { download, fileName } from "../files/download.ts";
import { printBriefings, printReference } from "../files/printed-battle.ts";
import type { Session } from "../session/session.ts";
import type { Host, HostWindow, Seat } from "../host.ts";
import { fieldOf } from "../html/form.ts";
import { Live, type Reaction } from "../html/live.ts";
import { render } from "../html/templates.ts";
import { errorPhrase } from "../language/errors.ts";
import { keepScenario, ownScenarios } from "../stores/own-scenarios.ts";

/** Saves the battle as a file, an army as a spreadsheet, or the set-up as a scenario. */
export function saveScreen({ host }: Session): HostWindow {
  const { words } = host;
  return {
    id: "save",
    title: words.text("menu.save"),
    width: 480,
    mount(element) {
      let outcome: Phrase | undefined;
      let taken: string | undefined;
      const saving =
        (save: (seat: Seat, data: DOMStringMap, control: HTMLElement) => Promise<Phrase>): Reaction =>
        async (data, control) => {
          taken = undefined;
          outcome = host.seat && (await save(host.seat, data, control).catch(errorPhrase));
          live.refresh();
        };
      const html = (): string =>
        render(words, "screens/save", {
          ...(host.seat && present(host, host.seat)),
          taken,
          outcome: outcome && words.say(outcome),
        });

      const live: Live = new Live(element, html, {
        saveBattle: saving(async (seat) =>
          phrase((await downloadBattle(host, seat)) ? "save.downloaded" : "save.withoutPicture"),
        ),
        saveArmy: saving(async ({ journal: { battle } }, { side }) => {
          const { squadsOf, writeSheet } = await import("../../formats/armies/write-sheet.ts");
          const name = words.name(battle.sides.find(({ id }) => id === side) ?? "");
          downloadSheet(
            name,
            await writeSheet(
              host.games.get(battle.ruleset),
              battle.tables,
              squadsOf(battle, side ?? ""),
              words,
            ),
          );
          return phrase("save.downloaded");
        }),
        saveScenarioFile: saving(({ journal }) => {
          download(
            writeScenarioFile(journal.ruleset, setUpOf(journal)),
            fileName(words.name(journal.battle.name), "scenario.json"),
            "json",
          );
          return Promise.resolve(phrase(journal.battle.picture ? "save.withoutPicture" : "save.downloaded"));
        }),
        printBriefings: () => host.seat && printBriefings(host, host.seat),
        printReference: () => host.seat && printReference(host, host.seat),
        saveTemplate: saving(async ({ journal }) => {
          await downloadTemplate(host, journal.ruleset.id);
          return phrase("save.downloaded");
        }),
        saveScenario: saving(async ({ journal }, _data, form) => {
          const name = asName(fieldOf(form, "name").value) || words.name(journal.battle.name);
          if (ownScenarios(host).some((each) => each.name === name)) {
            taken = name;
            return phrase("save.nameTaken", { name });
          }
          await keepScenario(host, { ...setUpOf(journal), name });
          return phrase("save.scenarioKept", { name });
        }),
        replaceScenario: saving(async ({ journal }, { name = "" }) => {
          await keepScenario(host, { ...setUpOf(journal), name });
          return phrase("save.scenarioReplaced", { name });
        }),
      });
      live.follow(host);
      return () => live.dispose();
    },
  };
}

export async function downloadTemplate(host: Host, id: string): Promise<void> {
  const { words } = host;
  const game = host.games.find(id);
  const { writeTemplate } = await import("../../formats/armies/write-sheet.ts");
  const name = words.text("import.template", { ruleset: phrase(`ruleset.${id}`) });
  if (game) downloadSheet(name, await writeTemplate(game, words));
}

function downloadSheet(name: string, csv: string): void {
  download(csv, fileName(name, "csv"), "csv");
}

/** A battle file holds every side's secrets, so a player has it only once the battle is over. */
function present(host: Host, seat: Seat): object {
  const { battle } = seat.journal;
  const seen = host.isGm ? battle.sides.map(({ id }) => id) : sidesInView(host, seat);
  return {
    gm: host.isGm,
    armies: host.games.find(battle.ruleset)?.armies !== undefined,
    whole: host.isGm || battle.stage === "over",
    name: host.words.name(battle.name),
    sides: battle.sides
      .filter(({ id }) => seen.includes(id) && battle.squads.some(({ side }) => side === id))
      .map((side) => ({ id: side.id, colour: side.colour, name: host.words.name(side) })),
  };
}
