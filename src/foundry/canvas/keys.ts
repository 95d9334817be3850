import { hand, host } from "../session.ts";

/** Each comes before Foundry's own use of the key, and leaves the key to Foundry when it has nothing to do. */
export function registerKeys(): void {
  const precedence = CONST.KEYBINDING_PRECEDENCE.PRIORITY;
  game.keybindings.register("scaramuccia", "undo", {
    name: "SCARAMUCCIA.foundry.keys.undo",
    editable: [
      { key: "KeyZ", modifiers: [foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS.CONTROL] },
    ],
    precedence,
    onDown() {
      // On the layers of walls and regions, Foundry's undo takes back the GM's drawing.
      if (!host.seat || canvas.tokens?.active === false) return false;
      void hand.undo();
      return true;
    },
  });
  game.keybindings.register("scaramuccia", "cancel", {
    name: "SCARAMUCCIA.foundry.keys.cancel",
    editable: [{ key: "Escape" }],
    precedence,
    onDown: () => !hand.dragging && hand.cancel(),
  });
}
