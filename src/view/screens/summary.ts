import type { Battle } from "../../rules/battle/battle.ts";
import type { Journal } from "../../rules/journal/journal.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import { standingsIn } from "../../rules/victory/standings.ts";
import { paintPlan } from "../art/plan.ts";
import { svgAddress } from "../art/portrait.ts";
import type { Host, HostWindow } from "../host.ts";
import { Live } from "../html/live.ts";
import { render } from "../html/templates.ts";
import type { Words } from "../language/words.ts";
import { presentResult, presentAims } from "../explain/aims.ts";

/** How a battle ended: who won, every side's briefing and aims, and the losses. */
export function summaryScreen({ words }: Host, journal: Journal): HostWindow {
  const { battle, ruleset } = journal;
  return {
    id: "summary",
    title: words.text("summary.title"),
    width: 680,
    mount(element) {
      const live = new Live(
        element,
        () => render(words, "screens/summary", presentSummary(words, ruleset, battle)),
        {
          report: async () => (await import("../files/printed-battle.ts")).downloadReport(words, journal),
        },
      );
      return () => live.dispose();
    },
  };
}

/** Shows the summary when the battle being looked at ends. */
export function announceEndings(host: Host): void {
  let playing = host.seat?.journal.battle.stage === "playing" ? host.seat.id : undefined;
  host.watch(() => {
    const { seat } = host;
    const stage = seat?.journal.battle.stage;
    const hasJustEnded = stage === "over" && seat?.id === playing;
    playing = stage === "playing" ? seat?.id : undefined;
    if (seat && hasJustEnded) host.openWindow(summaryScreen(host, seat.journal));
  });
}

function presentSummary(words: Words, ruleset: Ruleset, battle: Battle): object {
  return {
    ...presentResult(words, battle),
    rounds: words.text("summary.rounds", { rounds: battle.round }),
    plan: svgAddress(paintPlan(battle)),
    sides: standingsIn(battle, ruleset.headcount).map(({ side, points, squads }) => ({
      name: words.name(side.name),
      colour: side.colour,
      points: words.number(points),
      aims: presentAims(words, ruleset, battle, side),
      squads: squads.map(({ squad, ...tally }) => ({ name: words.name(squad.name), ...tally })),
    })),
  };
}
