/** A stand-in world with the built system, and helpers that its tests share. */
import { expect } from "vitest";
import { inProject } from "../../scripts/project.ts";
import { paddedFrame } from "../../src/foundry/projection/frame.ts";
import { run } from "../stand-in/fixture-world.ts";
import { startWorld } from "../stand-in/world.ts";

export { run };

export const GENERATIONS = [13, 14] as const;
export const PIXELS_PER_CM = 40;

const USERS = { Gm: "GAMEMASTER", Aide: "ASSISTANT", Ann: "PLAYER", Bob: "PLAYER" } as const;

/** Each tab exposes the system's `internals` (`host` and `session`), which are not part of the macro API. */
export async function startEvening(generation, options = {}) {
  const world = await startWorld({
    system: inProject("dist/system"),
    generation,
    users: USERS,
    alreadyPlayed: true,
    ...options,
  });
  async function join(...who) {
    const tab = await world.join(...who);
    const reload = tab.reload.bind(tab);
    tab.reload = () => reload().then(() => lendInternals(tab));
    await lendInternals(tab);
    return tab;
  }
  return { ...world, join };
}

function lendInternals(tab) {
  return run(tab, `globalThis.internals = (await import("/systems/scaramuccia/scaramuccia.js")).internals;`);
}

/** Opens a battle, gives its squads to the users named in `players`, and begins it if there are `dice` for that. */
export async function openBattle(world, gm, battle, { players = {}, dice = undefined } = {}) {
  const squads = battle.squads.map((squad) => ({
    ...squad,
    player: players[squad.id] ? world.userId(players[squad.id]) : null,
  }));
  await gm.page.evaluate(async (start) => void (await internals.host.open(start)), { ...battle, squads });
  await world.settled();
  if (dice) {
    await gm.loadDice(...dice);
    expect(await send(gm, { type: "begin" })).toBeUndefined();
  }
  await world.settled();
}

/** Returns the code of the refusal, if there is one. */
export function send(tab, command) {
  return tab.page.evaluate(async (sent) => (await internals.host.seat.send(sent))?.code, command);
}

export function battleIn(tab) {
  return tab.page.evaluate(() => internals.host.seat.journal.battle);
}

export function entriesIn(tab) {
  return tab.page.evaluate(() => internals.host.seat.journal.entries);
}

export async function figureIn(tab, id) {
  return (await battleIn(tab)).figures.find((figure) => figure.id === id);
}

/** Does something that sends commands, and waits until this tab has them and every write is done. */
export async function entering(world, tab, gesture, commands = 1) {
  const count = () => tab.page.evaluate(() => internals.host.seat.journal.entries.length);
  const before = await count();
  await gesture();
  await expect.poll(count).toBe(before + commands);
  await world.settled();
}

/** The server's copy of the active scene. */
export function storedScene(world) {
  return world.stored.Scene.find(({ active }) => active);
}

export function storedToken(world, figure) {
  return storedScene(world).tokens.find(({ flags }) => flags.scaramuccia?.figure === figure);
}

/** A stored token's corner, in pixels from the table's corner. */
export function cornerOf(world, figure) {
  const [{ x, y }, { origin }] = [storedToken(world, figure), paddedFrame(storedScene(world))];
  return { x: x - origin.x, y: y - origin.y };
}

/** Returns code that evaluates to a figure's token in the page. */
export function token(figure) {
  return `game.scenes.active.tokens.find(({ flags }) => flags.scaramuccia?.figure === "${figure}")`;
}

export function statusesIn(tab, figure) {
  return run(tab, `return [...${token(figure)}.actor.statuses];`);
}

/** The writes since a point in `world.requests`, as "update Token". */
export function writesSince(world, mark) {
  return world.requests
    .slice(mark)
    .filter(({ kind }) => kind === "write")
    .map(({ action, documentName }) => `${action} ${documentName}`);
}

/** A point of the table, in the pixels of the scene in view. */
export async function onScene(tab, [x, y]) {
  const { sceneX, sceneY, distancePixels } = await tab.page.evaluate(() => ({ ...canvas.dimensions }));
  return { x: sceneX + x * distancePixels, y: sceneY + y * distancePixels };
}

/** A browser reports the mouse in whole screen pixels, so this zoom makes each one a whole number of scene pixels. */
export async function look(tab, [x, y], scale = 0.5) {
  await tab.page.evaluate((view) => canvas.pan(view), { ...(await onScene(tab, [x, y])), scale });
}

export async function drag(tab, ...points) {
  return tab.drag(...(await Promise.all(points.map((point) => onScene(tab, point)))));
}

export async function pointAt(tab, at) {
  const { x, y } = await tab.clientPoint(await onScene(tab, at));
  await tab.page.mouse.move(x, y);
}

export async function click(tab, at, options = {}) {
  const { x, y } = await tab.clientPoint(await onScene(tab, at));
  await tab.page.mouse.click(x, y, options);
}

export function noticeIn(tab) {
  return tab.page.locator(".sc-notice-holder").innerText();
}
