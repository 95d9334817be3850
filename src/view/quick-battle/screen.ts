import type { KeptArmy } from "../../formats/armies/library.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import { seededPick } from "../../rules/dice/seeded.ts";
import { paintPlan } from "../art/plan.ts";
import { svgAddress } from "../art/portrait.ts";
import { openSolo } from "../computer/solo.ts";
import type { Session } from "../session/session.ts";
import type { HostWindow } from "../host.ts";
import { button, entered, Fields, inLine, labelled, type Part, renderFields } from "../html/fields.ts";
import { Live } from "../html/live.ts";
import { errorPhrase } from "../language/errors.ts";
import { keptLibrary } from "../stores/armies.ts";
import { houseTables, rulesetInView } from "../stores/house-rules.ts";
import {
  type Mission,
  MISSIONS,
  type QuickBattle,
  quickBattle,
  seededArmy,
  seededTable,
} from "./generate.ts";

const MOST_SEED = 999_999;

/** Two armies, a seeded table, a mission, and play. */
export function quickBattleScreen(session: Session): HostWindow {
  const { host } = session;
  const { words } = host;
  const anySeed = (): number => Math.floor(Math.random() * MOST_SEED);
  return {
    id: "quickBattle",
    title: words.text("menu.quickBattle"),
    width: 560,
    mount(element, close) {
      let wish = {
        ruleset: host.games.tableRulesets[0]?.id ?? "",
        mission: "middle" as Mission,
        points: 200,
        seed: anySeed(),
        west: null as number | null,
        east: null as number | null,
      };
      const armies = (): readonly KeptArmy[] => keptLibrary(host).armies;
      const battleOf = (): Battle => {
        const ruleset = host.games.findRuleset(wish.ruleset) ?? rulesetInView(host);
        const [tables, pick] = [houseTables(host, ruleset), seededPick(wish.seed)];
        const table = seededTable(pick, pick(2) === 0 ? "veldt" : "meadow");
        const armyFor = (edge: "west" | "east"): QuickBattle["armies"][number] =>
          armies().find((army, place) => place === wish[edge] && army.ruleset === ruleset.id) ?? {
            name: `@edge.${edge}`,
            squads: seededArmy(ruleset, tables, wish.points, pick),
          };
        return quickBattle({
          ruleset,
          tables,
          table,
          mission: wish.mission,
          armies: [armyFor("west"), armyFor("east")],
        });
      };
      const parts = (): Part => {
        const [fields, battle] = [new Fields(words, "setWish", wish), battleOf()];
        const kept = armies().flatMap(({ name, ruleset }, value) =>
          ruleset === wish.ruleset ? { value, label: words.name(name) } : [],
        );
        return [
          labelled(
            fields.among(
              "ruleset",
              words.text("setUp.ruleset"),
              host.games.tableRulesets.map(({ id }) => id),
              (id) => `ruleset.${id}`,
            ),
            ["west", "east"].map((edge) =>
              fields.choice(edge, words.text(`edge.${edge}`), [
                { value: null, label: words.text("quick.anyArmy") },
                ...kept,
              ]),
            ),
            fields.number("points", words.text("quick.points"), { least: 60, most: 1000, whole: true }),
            fields.among(
              "mission",
              words.text("quick.missionLabel"),
              MISSIONS,
              (id) => `quick.mission.${id}`,
            ),
            fields.number("seed", words.text("simulator.seed"), { least: 0, most: MOST_SEED, whole: true }),
          ),
          { html: `<img class="sc-map" alt="" src="${svgAddress(paintPlan(battle))}">` },
          { aside: words.text(`quick.briefing.${wish.mission}`) },
          inLine(
            button("playQuick", words.text("welcome.solo", { side: battle.sides[0]?.name ?? "" }), {
              id: "west",
              main: true,
            }),
            button("playQuick", words.text("scenarios.open")),
            button("reseed", words.text("quick.another")),
          ),
        ];
      };
      const html = (): string => {
        try {
          return renderFields(words, parts());
        } catch (error) {
          return renderFields(words, { trouble: words.say(errorPhrase(error)) });
        }
      };
      const live: Live = new Live(element, () => `<div class="sc-screen sc-form">${html()}</div>`, {
        setWish(_, control) {
          wish = entered(session, control)?.(wish) ?? wish;
          live.refresh();
        },
        reseed() {
          wish = { ...wish, seed: anySeed() };
          live.refresh();
        },
        async playQuick({ id }) {
          close();
          await (id ? openSolo(session, battleOf(), id, true) : host.open(battleOf()));
        },
      });
      return () => live.dispose();
    },
  };
}
