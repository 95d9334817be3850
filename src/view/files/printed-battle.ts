/** The printed pages of a battle: briefings, the reference sheet and the report. */
import { setUpOf } from "../../formats/own-scenarios.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import { isFighter, isLost, type SideId } from "../../rules/battle/figure.ts";
import { findFigure } from "../../rules/battle/forces.ts";
import type { Journal } from "../../rules/journal/journal.ts";
import { endsOfRounds, luckIn } from "../../rules/journal/story.ts";
import { scoreOf } from "../../rules/victory/aims.ts";
import { paintThumbnail } from "../art/plan.ts";
import { svgDataUrl } from "../art/portrait.ts";
import { viewOf } from "../battle-view.ts";
import type { Host, Seat } from "../host.ts";
import { render } from "../templates.ts";
import { namesOf, type Words } from "../language/words.ts";
import { presentResult, presentAims } from "../explain/aims.ts";
import { presentGrids } from "../tables/grid.ts";
import { Rulebook } from "../tables/rulebook.ts";
import { download, fileName } from "./download.ts";
import { pageOf, printPage } from "./print.ts";

const TURNING_POINTS = 3;

export function printBriefings(host: Host, seat: Seat): void {
  const { words } = host;
  const { battle, ruleset, sides: known } = viewOf(host, seat);
  const sides = battle.sides
    .filter(({ id }) => known.includes(id))
    .map((side) => ({
      name: words.name(side),
      aims: presentAims(words, ruleset, battle, side),
      forces: battle.squads
        .flatMap((squad) => (squad.side === side.id ? `${words.name(squad)} (${squad.strength})` : []))
        .join(" · "),
    }));
  printPage(
    words,
    words.name(battle.name),
    render(words, "print/briefings", {
      sides,
      description: words.name(battle.description),
      plan: svgDataUrl(paintThumbnail(battle)),
    }),
  );
}

export function printReference({ painter, words }: Host, { journal: { ruleset, battle } }: Seat): void {
  const book = new Rulebook(words, ruleset, battle.tables, painter.arts);
  const grids = (ruleset.handbook?.sheet ?? Object.keys(battle.tables)).flatMap((table) =>
    presentGrids(book, table.split(".")),
  );
  printPage(words, words.text(`ruleset.${ruleset.id}`), render(words, "print/reference", { grids }));
}

export function downloadReport(words: Words, journal: Journal): void {
  const title = words.name(journal.battle.name);
  download(
    pageOf(words, title, battleReport(words, journal)),
    fileName(`${title} ${words.text("report.title")}`, "html"),
    "html",
  );
}

/** The turning points are the rounds in which the gap between the sides changed most. */
export function battleReport(words: Words, journal: Journal): string {
  const { battle, ruleset } = journal;
  const names = namesOf(battle);
  const ends = endsOfRounds(journal);
  const scoreIn = (state: Battle, id: SideId): number =>
    state.sides.reduce(
      (sum, side) => sum + (side.id === id ? scoreOf(state, side, ruleset.headcount) : 0),
      0,
    );
  const swings = ends.map((end, index) => {
    const before = ends[index - 1] ?? setUpOf(journal);
    const [best, next] = battle.sides
      .map(({ id }) => ({ id, gain: scoreIn(end, id) - scoreIn(before, id) }))
      .sort((a, b) => b.gain - a.gain);
    const fallen = end.figures.filter(
      (figure) => isFighter(figure) && isLost(figure) && !isLost(findFigure(before, figure.id) ?? figure),
    );
    const leaders = fallen.filter(({ kind }) => kind === "leader").map(({ id }) => ({ figure: id }));
    const values = {
      round: end.round,
      side: { side: best?.id ?? "" },
      swing: (best?.gain ?? 0) - (next?.gain ?? 0),
      fallen: fallen.length,
    };
    return {
      ...values,
      text:
        words.text("report.swing", values, names) +
        (leaders.length > 0 ? ` ${words.text("report.leaders", { leaders }, names)}` : ""),
    };
  });
  return render(words, "print/battle-report", {
    result: presentResult(words, battle).title,
    description: words.name(battle.description),
    rounds: ends.map((end) => ({
      title: words.text("stage.playing", { round: end.round }),
      plan: svgDataUrl(paintThumbnail(end)),
      scores: end.sides
        .map((side) => `${words.name(side)} ${words.number(scoreIn(end, side.id))}`)
        .join(" · "),
    })),
    turningPoints: swings
      .filter(({ swing }) => swing > 0)
      .sort((a, b) => b.swing - a.swing)
      .slice(0, TURNING_POINTS)
      .sort((a, b) => a.round - b.round)
      .map(({ text }) => text),
    luck: Array.from(luckIn(journal), ([side, { rolls, made, expected }]) =>
      words.text(
        "report.luckOf",
        {
          side: { side },
          rolls,
          made,
          expected: Math.round(expected * 10) / 10,
          luck: words.signed(Math.round((made - expected) * 10) / 10),
        },
        names,
      ),
    ),
  });
}
