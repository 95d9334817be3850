import { readWithin } from "../../../formats/decimal.ts";
import { type DrawnMap, type MapLine, tableOf } from "../../../formats/maps/drawn-map.ts";
import { movedOnto } from "../../../formats/maps/moved-onto.ts";
import { TABLE_SIDE } from "../../../rules/battle/set-up-faults.ts";
import { phrase } from "../../../rules/phrase.ts";
import { fileOf } from "../../files/battle-files.ts";
import type { Host } from "../../host.ts";
import { currentBattle, deliver, type Destination, newBattle } from "./destination.ts";
import type { Choices, Preview } from "./preview.ts";

/** A door one square wide then lets a rider through. */
const USUAL_SQUARE = "5";

export function mapPreview(host: Host, map: DrawnMap, title: string): Preview {
  const { words } = host;
  const file = map.picture && fileOf(map.picture, title);
  const url = file && URL.createObjectURL(file);
  const path = (...kinds: MapLine["kind"][]): string =>
    map.lines
      .flatMap(({ kind, ends }) => (kinds.includes(kind) ? `M${ends.map(Math.round).join(" ")}` : []))
      .join("");
  const drawing = {
    url,
    width: map.width,
    height: map.height,
    walls: path("wall", "object"),
    doors: path("door", "opening"),
  };
  const doors = map.lines.filter(({ kind }) => kind === "door" || kind === "opening").length;

  const destinations = (): Destination[] => {
    const current = currentBattle(host);
    const fresh = host.games.tableRulesets.map((ruleset) => newBattle(host, ruleset, title));
    return current?.battle.stage === "setUp" ? [...fresh, current] : fresh;
  };
  const chosen = ({ battle }: Choices): Destination | undefined =>
    destinations().find((each) => idOf(each) === battle) ?? destinations()[0];
  const squareIn = ({ square = USUAL_SQUARE }: Choices): number | undefined => {
    const { x, y } = map.squares;
    const size = readWithin(square, {
      least: TABLE_SIDE.least / Math.min(x, y),
      most: TABLE_SIDE.most / Math.max(x, y),
      isLength: true,
    });
    return typeof size === "number" ? size : undefined;
  };

  return {
    template: "map",
    warnings: map.warnings,
    present(choices) {
      const square = squareIn(choices);
      const picked = chosen(choices);
      return {
        ...drawing,
        facts: words.text("import.mapFacts", { ...map.squares, walls: map.lines.length - doors, doors }),
        square: choices.square ?? USUAL_SQUARE,
        size:
          square &&
          words.text("import.tableSize", { width: map.squares.x * square, height: map.squares.y * square }),
        hasDoors: map.lines.some(({ kind }) => kind === "door"),
        doorsShut: choices.doorsShut !== undefined,
        hasOpenings: map.lines.some(({ kind }) => kind === "opening"),
        windows: choices.windows !== undefined,
        places: destinations().map((each) => ({
          id: idOf(each),
          chosen: picked && idOf(each) === idOf(picked),
          label: each.isNew
            ? words.text("import.newBattleOf", { ruleset: phrase(`ruleset.${each.ruleset.id}`) })
            : words.text("import.tableOf", { battle: each.battle.name }),
        })),
      };
    },

    async accept(choices) {
      const square = squareIn(choices);
      const destination = chosen(choices);
      if (square === undefined || !destination)
        return phrase("import.badSquare", { least: TABLE_SIDE.least, most: TABLE_SIDE.most });
      const { battle } = destination;
      const table = {
        land: battle.table.land,
        ...tableOf(map, {
          square,
          doorsShut: choices.doorsShut !== undefined,
          windows: choices.windows !== undefined,
        }),
      };
      const parts = movedOnto(battle, table);
      const { Scan } = await import("../../scan/scan.ts");
      const picture = file ? await (await Scan.open(file)).keep(host) : null;
      return deliver(host, destination, { ...parts, picture });
    },

    dispose() {
      if (url) URL.revokeObjectURL(url);
    },
  };
}

function idOf({ isNew, ruleset }: Destination): string {
  return isNew ? `new ${ruleset.id}` : "current";
}
