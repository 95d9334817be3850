/**
 * At every log-in Foundry opens the user configuration for a player without a character, and a system cannot turn
 * that off. Players here command squads, so this closes the window. One that the player opens is left alone.
 */
export function dismissCharacterPrompt(): void {
  if (game.user.isGM || game.user.character) return;
  const hook = Hooks.once("renderUserConfig", (prompt) => void prompt.close({ animate: false }));
  // The prompt may appear before or after `ready`. After the first click, any such window was opened by the player.
  Hooks.once("ready", () =>
    addEventListener("click", () => Hooks.off("renderUserConfig", hook), { capture: true, once: true }),
  );
}
