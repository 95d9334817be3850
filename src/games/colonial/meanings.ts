import type { Lesson, Meanings } from "../../view/meanings.ts";
import { weaponOf } from "./rules/kit.ts";
import type { ColonialBattle, ColonialFigure } from "./rules/state.ts";

export const meanings: Meanings = {
  notes: {
    animalFalls: { weight: "loss" },
    charges: { weight: "news" },
    frightened: { part: "test", preamble: true },
    horseFalls: { weight: "harm" },
    killed: { weight: "loss", floats: true },
    landsBlow: { part: "fight" },
    leavesTheTable: { weight: "loss" },
    moveBegins: { part: "other", heading: true },
    moved: { part: "move", move: true, preamble: true },
    passesTest: { part: "test" },
    runsAway: { weight: "harm", floats: true },
    stunned: { weight: "harm", floats: true },
  },
  rolls: {
    atRandom: { afterHit: true },
    fall: { part: "move", tallied: true },
    hitLocation: { afterHit: true },
    // The lone figure rolls first, against nobody in particular.
    melee: { part: "fight", begins: true, rollClass: "MeleeRoll" },
    orders: { part: "other" },
    panic: { part: "test", tallied: true, rollClass: "PanicRoll" },
    pointBlank: { part: "volley", tallied: true, rollClass: "FireRoll" },
    recovery: { part: "test", tallied: true, rollClass: "PanicRoll" },
    reload: { tallied: true, rollClass: "FireRoll" },
    stun: { afterHit: true },
    toHit: { part: "volley", shot: true, tallied: true, rollClass: "FireRoll" },
    woundEffect: { afterHit: true, wound: true },
  },
  outcomes: { killed: { hasNote: true }, noEffect: { failure: true }, parried: { failure: true } },
};

export const lessons: readonly Lesson[] = [
  { id: "orders", rule: "C4", on: { rolls: ["orders"], refusals: ["noOrdersLeft", "beyondOrders"] } },
  { id: "panic", rule: "C41", on: { rolls: ["panic"] } },
  {
    id: "reloading",
    rule: "C26",
    on: { markers: ["unloaded"], rolls: ["reload"], refusals: ["unloaded"] },
    // A figure that has thrown its javelin carries the same marker.
    concerns: ({ tables }: ColonialBattle, figure: ColonialFigure) =>
      typeof weaponOf(tables, figure)?.reload === "number",
  },
  { id: "optionalZone", rule: "C20", on: { refusals: ["controlZone"] } },
];
