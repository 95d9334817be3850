/** The Dice So Nice module, as far as a system meets it. Its dice roll until a test calls `game.dice3d.land()`. */
import type { ChatMessage } from "./documents/chat-message.ts";
import { game } from "./game.ts";
import { Hooks } from "./hooks.ts";

export function startDiceSoNice(): void {
  const rolling: { message: string; user: string | undefined }[] = [];
  const dice3d = {
    rolling,
    addDicePreset: (): void => undefined,
    land(): void {
      for (const { message } of rolling.splice(0)) Hooks.callAll("diceSoNiceRollComplete", message);
    },
    waitFor3DAnimationByMessageID: (id: string): Promise<boolean> =>
      new Promise((resolve) => {
        Hooks.on("diceSoNiceRollComplete", (landed) => landed === id && resolve(true));
      }),
  };
  Object.assign(game, { dice3d });
  Hooks.on("createChatMessage", (created) => {
    const { id, rolls, author } = created as ChatMessage;
    if (rolls.length === 0) return;
    const context = { roll: rolls[0], user: author };
    Hooks.callAll("diceSoNiceRollStart", id, context);
    rolling.push({ message: id, user: context.user?.name });
  });
  Hooks.callAll("diceSoNiceReady", dice3d);
}
