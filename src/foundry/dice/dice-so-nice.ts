/** The Dice So Nice module: the average die's faces, whose dice they are, and when they have landed. */
import type { Journal } from "../../rules/journal/journal.ts";
import { AVERAGE_DIE } from "../../rules/dice/die.ts";
import { cardOf } from "../../view/card/card.ts";
import { cardId } from "../data/ids.ts";
import { AverageDie } from "./average-die.ts";

/** The part of the module that we use. */
interface Dice3d {
  addDicePreset(preset: { type: string; labels: string[]; system: string }, shape: string): void;
  waitFor3DAnimationByMessageID(id: string): Promise<boolean>;
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      diceSoNiceReady: (dice3d: Dice3d) => void;
      diceSoNiceRollStart: (messageId: string | null, context: { user: User.Implementation }) => void;
    }
  }
}

/** In milliseconds. Dice that never report their landing must not stop the game. */
const LONGEST_ROLL = 8000;

let dice3d: Dice3d | undefined;
/** By the id of their card: who sent the command, and what to call once its dice have landed. */
const rolling = new Map<string, { by: string; land: () => void }>();

export function hasDiceSoNice(): boolean {
  return game.modules.some(({ id, active }) => id === "dice-so-nice" && active);
}

export function registerDiceSoNice(): void {
  Hooks.once("diceSoNiceReady", (ready) => {
    dice3d = ready;
    // It joins the standard set, which every other set falls back on, so each player keeps their own colours.
    const labels = AVERAGE_DIE.faces.map(String);
    ready.addDicePreset({ type: `d${AverageDie.DENOMINATION}`, labels, system: "standard" }, "d6");
  });
  Hooks.on("createChatMessage", ({ id }) => {
    const land = rolling.get(id ?? "")?.land;
    if (id !== null && land) void dice3d?.waitFor3DAnimationByMessageID(id).then(land);
  });
  // The referee posts every card, so all dice would otherwise be in the GM's colours.
  Hooks.on("diceSoNiceRollStart", (id, context) => {
    context.user = game.users.get(rolling.get(id ?? "")?.by ?? "") ?? context.user;
  });
}

/** Settles when the dice of a journal's last entry have landed. Gives nothing if none will be seen to roll. */
export function diceLanding(battleId: string, journal: Journal): Promise<void> | undefined {
  const entry = journal.entries.at(-1);
  if (!dice3d || !entry || document.hidden) return undefined;
  const id = cardId(battleId, entry);
  const lines = cardOf(journal, journal.entries.length - 1)?.lines ?? [];
  if (game.messages.has(id) || !lines.some((line) => line.type === "rolled" && !line.typed)) return undefined;
  return new Promise<void>((land) => {
    rolling.set(id, { by: entry.by, land });
    setTimeout(land, LONGEST_ROLL);
  }).finally(() => rolling.delete(id));
}
