/**
 * At every log-in Foundry opens its user configuration for a player who has no character, and a system cannot
 * declare that it needs none. Players command squads, so that window is closed. One opened by hand stays.
 */
export function dismissCharacterPrompt(): void {
  if (game.user.isGM || game.user.character) return;
  const hook = Hooks.once("renderUserConfig", (prompt) => void prompt.close({ animate: false }));
  // The prompt may come before or after `ready`. If none has come by the first click, the next is the player's own.
  Hooks.once("ready", () =>
    addEventListener("click", () => Hooks.off("renderUserConfig", hook), { capture: true, once: true }),
  );
}
