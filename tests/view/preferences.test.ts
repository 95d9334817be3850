import { expect, test } from "vitest";
import { Unreadable } from "../../src/formats/unreadable.ts";
import { GAMES } from "../../src/games/index.ts";
import { Journal } from "../../src/rules/journal/journal.ts";
import { OverTheTable } from "../../src/view/panel/over-the-table.tsx";
import { Panel } from "../../src/view/panel/panel.tsx";
import { htmlOf, sessionAt } from "./memory-host.ts";

test("a browser whose store is from a newer version still shows the battle, with the default preferences", () => {
  const battle = GAMES.openScenario("patrol");
  const shown = (get) => {
    const session = sessionAt(new Journal(GAMES.get(battle.ruleset).ruleset, battle));
    session.host.clientStore.get = get;
    return [htmlOf(session, Panel), htmlOf(session, OverTheTable)];
  };
  const unreadable = () => {
    throw new Unreadable("newer");
  };
  expect(shown(unreadable)).toEqual(shown(() => undefined));
});
