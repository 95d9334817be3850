/** The Dice So Nice module: the average die's faces, whose dice they are, and when they have landed. */
import { GAMES } from "../../games/index.ts";
import type { Journal } from "../../rules/journal/journal.ts";
import { AVERAGE_DIE } from "../../rules/dice/die.ts";
import { cardOf } from "../../view/card/card.ts";
import { cardId } from "../data/ids.ts";
import { AverageDie } from "./average-die.ts";

/** The part of the module that we use. */
interface Dice3d {
  /** `CONFIG` gives this user's preferences. */
  readonly constructor: { CONFIG?(): { onlyShowOwnDice?: boolean } };
  showForRoll(roll: Roll, user: User.Implementation): Promise<boolean>;
  addDicePreset(preset: { type: string; labels: string[]; system: string }, shape: string): void;
  waitFor3DAnimationByMessageID(id: string): Promise<boolean>;
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      diceSoNiceReady: (dice3d: Dice3d) => void;
      diceSoNiceRollStart: (
        messageId: string | null,
        context: { user: User.Implementation; blind?: boolean },
      ) => void;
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
  Hooks.on("createChatMessage", (card) => {
    const roll = rolling.get(card.id ?? "");
    if (dice3d && roll) void throwOf(dice3d, card, roll.by).then(roll.land);
  });
  // The referee posts every card, so all dice would otherwise be in the GM's colours.
  Hooks.on("diceSoNiceRollStart", (id, context) => {
    const thrower = game.users.get(rolling.get(id ?? "")?.by ?? "");
    if (!thrower) return;
    context.user = thrower;
    if (showsOnlyOwnDice() && !thrower.isSelf) context.blind = true;
  });
}

function showsOnlyOwnDice(): boolean {
  return dice3d?.constructor.CONFIG?.().onlyShowOwnDice === true;
}

/** The module takes a card's dice for its author's. So where it shows a user only their own, we throw theirs for them. */
function throwOf(module: Dice3d, card: ChatMessage.Implementation, by: string): Promise<unknown> {
  return showsOnlyOwnDice() && by === game.user.id && !card.isAuthor
    ? Promise.all(card.rolls.map((roll) => module.showForRoll(roll, game.user)))
    : module.waitFor3DAnimationByMessageID(card.id ?? "");
}

/** Settles when the dice of a journal's last entry have landed. Returns nothing if none will be seen to roll. */
export function diceLanding(battleId: string, journal: Journal): Promise<void> | undefined {
  const entry = journal.entries.at(-1);
  if (!dice3d || !entry || document.hidden) return undefined;
  const id = cardId(battleId, entry);
  const lines = cardOf(GAMES, journal, journal.entries.length - 1)?.lines ?? [];
  if (game.messages.has(id) || !lines.some((line) => line.type === "rolled" && !line.typed)) return undefined;
  return new Promise<void>((land) => {
    rolling.set(id, { by: entry.by, land });
    setTimeout(land, LONGEST_ROLL);
  }).finally(() => rolling.delete(id));
}
