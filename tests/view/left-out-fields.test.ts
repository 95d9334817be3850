import { expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { answerTo } from "../../src/rules/commands/command.ts";
import { editCommand } from "../../src/rules/commands/edits.ts";
import { seededPick } from "../../src/rules/dice/seeded.ts";
import { aCommand } from "../formats/played.ts";
import { MemoryDatabase, tableOn } from "./table-in-memory.ts";

const PATROL = GAMES.openScenario("patrol");
const UNDEFINED = { act: { option: undefined }, move: { gait: undefined } };

test.each(["patrol", "ford"])(
  "in %s, a question can be answered and taken back though its command has an undefined field",
  async (scenario) => {
    const [database, start, pick] = [new MemoryDatabase(), GAMES.openScenario(scenario), seededPick(1)];
    const first = await (
      await tableOn(database)
    ).open({ ...start, settings: { ...start.settings, dice: "typed" } });
    const pendingIn = ({ journal }) => journal.battle.pending;
    const hasUndefined = () => Object.values(pendingIn(first)?.command ?? {}).includes(undefined);
    const anAnswer = (pending) => {
      const { kind, count, suggested } = pending.question;
      return answerTo(
        pending,
        kind === "dice" ? Array.from({ length: count }, () => 2 + pick(4)).join(" ") : suggested,
      );
    };
    for (let tries = 0; tries < 500 && !hasUndefined(); tries++) {
      const command =
        pendingIn(first)?.question.kind === "dice"
          ? anAnswer(pendingIn(first))
          : aCommand(first.journal, (list) => list[pick(list.length || 1)], 1 + pick(29));
      await first.send({ ...command, ...UNDEFINED[command.type] });
    }
    expect(hasUndefined()).toBe(true);

    const { seat } = await tableOn(database);
    expect(await seat.send(anAnswer(pendingIn(seat)))).toBeUndefined();
    expect(await seat.send({ type: "rewind" })).toBeUndefined();
    expect((await tableOn(database)).seat.journal.battle).toEqual(seat.journal.battle);
  },
);

test("a side with an undefined field can be edited", async () => {
  const sides = PATROL.sides.map((side) => ({ ...side, formerAims: undefined }));
  const seat = await (await tableOn()).open({ ...PATROL, sides });
  const renamed = sides.map((side) => ({ ...side, name: side.id }));
  expect(await seat.send(editCommand(seat.journal.battle, { sides: renamed }))).toBeUndefined();
});
