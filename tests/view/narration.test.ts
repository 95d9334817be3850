import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { phrase } from "../../src/rules/phrase.ts";
import { currentStep, narrate, watchHappenings } from "../../src/view/card/narration.ts";
import { isTold } from "../../src/view/card/parts.ts";
import { lessonText } from "../../src/view/explain/lessons.ts";
import { Teacher } from "../../src/view/explain/teacher.ts";
import { announceEndings } from "../../src/view/screens/summary.tsx";
import { togglePreference } from "../../src/view/stores/preferences.ts";
import { Caption } from "../../src/view/tip/caption.tsx";
import { WORDS } from "../formats/reading.ts";
import { act, Game } from "../rules/game.ts";
import { cardsOf, foughtOut, upTo } from "./long-entries.ts";
import { htmlOf, sessionAt } from "./memory-host.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe("a long entry", () => {
  const whole = foughtOut("outpost");
  const [{ place, card, parts }] = cardsOf(whole).sort((a, b) => b.parts.length - a.parts.length);
  const told = parts.filter((part) => isTold(card, part));

  /** A session just before the entry, and a function that enters it or any other. */
  function watching(journal = upTo(whole, place), sender = undefined) {
    const session = sessionAt(journal, sender);
    Object.assign(session.host, { bringIntoView: vi.fn(), openWindow: vi.fn() });
    announceEndings(session);
    narrate(session);
    const enter = (entry = whole.entries[place]) => {
      journal.append(entry);
      return session.host.clientStore.set("changed", journal.entries.length);
    };
    return { session, enter };
  }
  const aside = (events, more) => ({
    id: "aside",
    by: "gm",
    command: { type: "note", text: "" },
    events,
    ...more,
  });

  test("is told part by part, each with its own effects, and then ends by itself", async () => {
    const { session, enter } = watching();
    const shown = vi.fn();
    watchHappenings(session, shown);
    await enter();
    expect(told.length).toBeGreaterThan(2);
    for (const [index, part] of told.entries()) {
      expect(currentStep(session)).toMatchObject({ part, number: index + 1, count: told.length });
      expect(htmlOf(session, Caption)).toContain(`${index + 1} of ${told.length}`);
      const figures = part.lines.flatMap(({ figure, target }) => [figure, target]);
      for (const { figure } of shown.mock.calls.flat(2)) expect(figures).toContain(figure.id);
      shown.mockClear();
      vi.advanceTimersToNextTimer();
    }
    expect(session.telling.at).toBeUndefined();
    expect(session.host.bringIntoView).toHaveBeenCalledTimes(told.length);
  });

  test("is skipped by Escape", async () => {
    const { session, enter } = watching();
    await enter();
    expect([session.cancel(), session.telling.at, session.cancel()]).toEqual([true, undefined, false]);
  });

  test.each([
    ["has selected a figure", ({ selection }) => selection.set([whole.battle.figures[0].id])],
    ["has taken hold of the table", ({ telling }) => telling.releaseCamera()],
  ])("leaves the camera alone once the user %s", async (_, act) => {
    const { session, enter } = watching();
    await enter();
    act(session);
    vi.runAllTimers();
    expect(session.host.bringIntoView).toHaveBeenCalledTimes(1);
  });

  test("is not told to one who comes to the battle afterwards", async () => {
    const { session } = watching(upTo(whole, place + 1));
    await session.host.clientStore.set("changed", true);
    expect(session.telling.at).toBeUndefined();
  });

  test("goes on while play does, and stops if it is taken back", async () => {
    const { session, enter } = watching();
    await enter();
    await enter(aside([]));
    expect(session.telling.at).toEqual({ place, part: 0 });
    await enter(aside([], { undoes: place }));
    expect(session.telling.at).toBeUndefined();
  });

  test("waits for an earlier one to end, and is dropped if play runs far ahead", async () => {
    const { session, enter } = watching();
    await enter();
    for (let again = 0; again < 3; again++) await enter(aside(card.lines));
    const places = new Set();
    for (; session.telling.at; vi.advanceTimersToNextTimer()) places.add(session.telling.at.place - place);
    expect([...places]).toEqual([0, 2, 3]);
  });

  test("shows all its effects at once when the preference is off", async () => {
    const { session, enter } = watching();
    const shown = vi.fn();
    watchHappenings(session, shown);
    await togglePreference(session.host, "fightByFight");
    await enter();
    expect([session.telling.at, shown.mock.calls.length]).toEqual([undefined, 1]);
  });

  test("keeps the secrets of the other side", async () => {
    const { figures, squads } = whole.battle;
    const [spy] = figures;
    const own = squads.filter(({ side }) => side !== spy.side).map(({ id }) => id);
    const { session, enter } = watching(undefined, { id: "ann", gm: false, squads: own });
    const test = {
      type: "rolled",
      die: "d6",
      reason: "courage",
      faces: [1],
      modifiers: [],
      total: 1,
      figure: spy.id,
    };
    await enter(aside([{ type: "told", note: "hides", figure: spy.id, secret: true }, test, ...card.lines]));
    expect(session.telling.at).toBeDefined();
    for (; session.telling.at; vi.advanceTimersToNextTimer())
      expect(currentStep(session).part.lines.map(({ figure }) => figure)).not.toContain(spy.id);
  });

  test("that ends the battle holds the summary back until it is told or skipped", async () => {
    const { session, enter } = watching();
    await enter(
      aside([
        ...card.lines,
        { type: "change", of: "battle", before: { stage: "playing" }, after: { stage: "over" } },
      ]),
    );
    await vi.advanceTimersByTimeAsync(100);
    expect(session.host.openWindow).not.toHaveBeenCalled();
    session.telling.skip();
    await vi.advanceTimersByTimeAsync(0);
    expect(session.host.openWindow).toHaveBeenCalledOnce();
  });
});

describe("a lesson", () => {
  function pupil(scenario = "patrol", sender = undefined) {
    const battle = GAMES.openScenario(scenario);
    const game = new Game(GAMES.findRuleset(battle.ruleset), battle);
    const session = sessionAt(game.journal, sender);
    const teacher = new Teacher(session);
    const stop = teacher.start();
    return { game, session, teacher, stop };
  }

  test("comes with the first roll for orders, and never again, even after a reload", async () => {
    const { session, teacher, stop } = pupil();
    await session.sender.send({ type: "begin" });
    expect(teacher.lesson.id).toBe("orders");
    await vi.advanceTimersByTimeAsync(60_000);
    expect(teacher.lesson.id).toBe("orders");
    stop();
    const later = new Teacher(session);
    later.start();
    for (let move = 0; move < 2; move++) await session.sender.send(act("endMove"));
    expect(later.lesson).toBeUndefined();
  });

  test("on reloading comes with an empty gun, and waits its turn", async () => {
    const { session, teacher } = pupil();
    await session.sender.send({ type: "begin" });
    await session.sender.send({ type: "mark", figure: "patrol-4", marker: "unloaded", on: true });
    expect(teacher.lesson.id).toBe("orders");
    await vi.advanceTimersByTimeAsync(20_000);
    expect(teacher.lesson.id).toBe("reloading");
  });

  test("on reloading does not come with a thrown javelin", async () => {
    const { session, teacher } = pupil();
    await session.sender.send({ type: "begin" });
    teacher.close(teacher.lesson);
    await session.sender.send({ type: "mark", figure: "impi-4", marker: "unloaded", on: true });
    expect(teacher.lesson).toBeUndefined();
  });

  test("is not given for what happens to another player's figures", async () => {
    const { game, session, teacher } = pupil("patrol", { id: "zoe", gm: false, squads: ["impi"] });
    game.send({ type: "begin" }, [3]);
    await session.host.clientStore.set("changed", true);
    expect([game.journal.battle.stage, teacher.lesson]).toEqual(["playing", undefined]);
  });

  test("is not given once they are turned off", async () => {
    const { session, teacher } = pupil();
    await togglePreference(session.host, "lessons");
    await session.sender.send({ type: "begin" });
    expect(teacher.lesson).toBeUndefined();
  });

  test("on control zones comes with a refusal, and quotes the battle's own table", async () => {
    const { session, teacher } = pupil("ford");
    await session.sender.send({ type: "begin" });
    session.notices.show(phrase("common.twoSentences", { first: phrase("refusal.controlZone"), second: "" }));
    const tables = { movement: { zone: 2.5 } };
    expect(lessonText(WORDS.en, { tables }, teacher.lesson)).toContain("closer than 2.5 cm");
  });
});
