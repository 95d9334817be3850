/** The printed pages of a battle: briefings and the reference sheet. */
import { paintThumbnail } from "../art/plan.ts";
import { svgDataUrl } from "../art/portrait.ts";
import { viewOf } from "../battle-view.ts";
import type { Host, Seat } from "../host.ts";
import { render } from "../templates.ts";
import { presentAims } from "../explain/aims.ts";
import { presentGrids } from "../tables/grid.ts";
import { Rulebook } from "../tables/rulebook.ts";
import { printPage } from "./print.ts";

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
