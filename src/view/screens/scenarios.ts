import type { Battle } from "../../rules/battle/battle.ts";
import { phrase } from "../../rules/phrase.ts";
import { paintPlan } from "../art/plan.ts";
import { svgAddress } from "../art/portrait.ts";
import { chosenLevel, levelOptions, openSolo, soloSides } from "../computer/solo.ts";
import type { Session } from "../session/session.ts";
import type { Host, HostWindow, Seat } from "../host.ts";
import { Live } from "../html/live.ts";
import { render } from "../html/templates.ts";
import { errorPhrase } from "../language/errors.ts";
import type { Words } from "../language/words.ts";
import { keptRules, scenarioUnderHouseRules, underHouseRules } from "../stores/house-rules.ts";
import { discardScenario, ownScenarios } from "../stores/own-scenarios.ts";

/** Starts a battle from a scenario, or goes back to one that is kept. */
export function scenariosScreen(session: Session): HostWindow {
  const { host } = session;
  const { words } = host;
  return {
    id: "scenarios",
    title: words.text("menu.scenarios"),
    width: 720,
    mount(element, close) {
      const scenarios = Object.keys(host.games.scenarios).map((id) => {
        const battle = host.games.openScenario(id);
        return { id, ...presentScenario(host, battle) };
      });
      let confirming: string | undefined;
      const html = (): string => {
        const battles = host.seats.map((seat) => ({
          ...presentKept(host, seat),
          confirming: seat.id === confirming,
        }));
        return render(words, "screens/scenarios", {
          scenarios,
          levels: levelOptions(words, chosenLevel(host)),
          unreadable: keptRules(host).fault,
          own: presentOwn(host, confirming),
          battles: battles.reverse(),
          discards: "discard" in host,
        });
      };
      const live = new Live(element, html, {
        async openScenario({ scenario = "" }) {
          close();
          await host.open(scenarioUnderHouseRules(host, scenario));
        },
        async playSolo({ scenario = "", side = "" }) {
          close();
          await openSolo(session, scenarioUnderHouseRules(host, scenario), side);
        },
        chooseLevel: (_, field) => host.clientStore.set("level", (field as HTMLSelectElement).value),
        async openOwn({ name, side }) {
          const battle = ownScenarios(host).find((each) => each.name === name);
          close();
          if (battle)
            await (side
              ? openSolo(session, underHouseRules(host, battle), side)
              : host.open(underHouseRules(host, battle)));
        },
        async discardOwn({ name = "" }) {
          if (confirming === `own ${name}`) await discardScenario(host, name);
          confirming = `own ${name}`;
          live.refresh();
        },
        async turnTo({ battle }) {
          const seat = host.seats.find(({ id }) => id === battle);
          close();
          if (seat) await host.turnTo(seat);
        },
        /** The first click asks, and the second deletes. */
        async discard({ battle }) {
          const seat = host.seats.find(({ id }) => id === battle);
          if (seat && confirming === battle) await host.discard?.(seat);
          confirming = battle;
          live.refresh();
        },
      });
      return () => live.dispose();
    },
  };
}

export function presentScenario(host: Host, battle: Battle): object {
  const { words } = host;
  return {
    name: words.name(battle.name),
    description: words.name(battle.description),
    solo: soloSides(host, battle).map((side) => ({ side: side.id, name: words.name(side.name) })),
    plan: svgAddress(paintPlan(battle)),
    facts: words.text("scenarios.facts", {
      ruleset: words.text(`ruleset.${battle.ruleset}`),
      sides: battle.sides.length,
      figures: battle.squads.reduce((sum, { strength }) => sum + strength, 0),
    }),
  };
}

function presentOwn(host: Host, confirming: string | undefined): object | undefined {
  try {
    const scenarios = ownScenarios(host).map((battle) => ({
      ...presentScenario(host, battle),
      id: battle.name,
      confirming: confirming === `own ${battle.name}`,
    }));
    return scenarios.length > 0 ? { scenarios } : undefined;
  } catch (error) {
    return { trouble: host.words.say(errorPhrase(error)) };
  }
}

function presentKept(
  { words, seat: current }: Host,
  { id, created, journal: { battle, entries } }: Seat,
): object {
  const stage = phrase(`stage.${battle.stage}`, { round: battle.round });
  return {
    id,
    name: words.name(battle.name),
    state: words.text("import.battleFacts", { stage, commands: entries.length }),
    date:
      created &&
      new Date(created).toLocaleString(words.language, { dateStyle: "medium", timeStyle: "medium" }),
    current: id === current?.id,
  };
}
