/** The Dice So Nice module, as far as a system meets it. Its dice roll until a test calls `game.dice3d.land()`. */
import type { Roll } from "./dice/roll.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import type { User } from "./documents/user.ts";
import { game } from "./game.ts";
import { Hooks } from "./hooks.ts";

/** This user's preferences, which a test may change. */
const preferences = { onlyShowOwnDice: false };

class Dice3D {
  static CONFIG = (): typeof preferences => preferences;
  readonly rolling: { user: string | undefined; land: () => void }[] = [];

  addDicePreset(): void {
    /* No faces are drawn. */
  }

  land(): void {
    for (const { land } of this.rolling.splice(0)) land();
  }

  /** The preference is tested against the user given, before the hook can name another. */
  showForRoll(
    roll: Roll | undefined,
    user: User | null = game.user,
    _synchronize = false,
    users: unknown = null,
    blind = false,
    messageId: string | null = null,
  ): Promise<boolean> {
    if (preferences.onlyShowOwnDice && user !== game.user) return Promise.resolve(false);
    const context = { roll, user, users, blind };
    Hooks.callAll("diceSoNiceRollStart", messageId, context);
    if (context.blind) return Promise.resolve(false);
    return new Promise((resolve) => {
      this.rolling.push({ user: context.user?.name, land: resolve.bind(null, true) });
    });
  }

  waitFor3DAnimationByMessageID(id: string): Promise<boolean> {
    return new Promise((resolve) => {
      Hooks.on("diceSoNiceRollComplete", (landed) => landed === id && resolve(true));
    });
  }
}

export function startDiceSoNice(): void {
  const dice3d = new Dice3D();
  Object.assign(game, { dice3d });
  // The module throws all the dice of a message as one roll.
  Hooks.on("createChatMessage", (created) => {
    const { id, rolls, author } = created as ChatMessage;
    if (rolls.length === 0) return;
    void dice3d
      .showForRoll(rolls[0], author, false, null, false, id)
      .then(() => Hooks.callAll("diceSoNiceRollComplete", id));
  });
  Hooks.callAll("diceSoNiceReady", dice3d);
}
