/** Squads, and a stroke that forms them. */
import { presentTip } from "../../src/view/tip/present.ts";
import { takeShape } from "../../src/view/tools/formation.ts";
import { Field } from "../rules/colonial/field.ts";
import { point } from "../rules/game.ts";
import { man, skirmish } from "../rules/heroic/skirmish.ts";
import { sessionAt } from "./memory-host.ts";

export const IDS = ["a", "b", "c", "d", "e", "f"];
/** Two ranks of three that face east, one straight behind the other. */
export const block = (troop) =>
  Object.fromEntries(IDS.map((id, index) => [id, [troop, index < 3 ? 44 : 40.5, 46.5 + 3.5 * (index % 3)]]));
export const patrol = (options, foe = ["warrior", 90, 50]) =>
  new Field(
    { red: { ...block("private"), boss: ["lieutenant", 30, 50] }, blue: { foe, far: ["induna", 190, 190] } },
    options,
  );
export const archers = (weapon, options) =>
  skirmish("move", { red: block(man({ weapons: [weapon] })), blue: { foe: [man(), 85, 50] } }, options);

/** Draws a stroke, and gives the tip and a way to let go. */
export function draw(game, shape, from, to, { ids = IDS, sender, gait } = {}) {
  const session = sessionAt(game.journal, sender);
  const before = game.journal.entries.length;
  session.selection.set(ids);
  session.selection.gait.value = gait;
  takeShape(session, shape);
  const { tool } = session.pointer;
  tool.press(point(from));
  tool.move(point(to));
  return {
    session,
    tip: presentTip(session).footnotes,
    async letGo() {
      tool.release(point(to));
      await new Promise((resolve) => setImmediate(resolve));
      return game.journal.entries.slice(before).map(({ command }) => command);
    },
  };
}

export const placesOf = (game, ids = IDS) =>
  ids
    .map((id) => game.figure(id).at)
    .map(({ x, y }) => [x, y])
    .sort((a, b) => a[1] - b[1]);
export const LINE = [40, 44, 48, 52, 56, 60].map((y) => [48, y]);
