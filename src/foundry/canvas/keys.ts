import { KEYS } from "../../view/tools/keys.ts";
import { session, host } from "../host/session.ts";

/** Our bindings take priority over Foundry's, and pass the key on when they have nothing to do. */
export function registerKeys(): void {
  const precedence = CONST.KEYBINDING_PRECEDENCE.PRIORITY;
  const { CONTROL, SHIFT } = foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS;
  game.keybindings.register("scaramuccia", "undo", {
    name: "SCARAMUCCIA.foundry.keys.undo",
    editable: [{ key: "KeyZ", modifiers: [CONTROL] }],
    precedence,
    onDown() {
      // On the wall and region layers, the key is left to Foundry's undo.
      if (!host.seat || canvas.tokens?.active === false) return false;
      void session.undo();
      return true;
    },
  });
  for (const key of KEYS) {
    game.keybindings.register("scaramuccia", key.id, {
      name: `SCARAMUCCIA.key.${key.id}`,
      editable: [{ key: key.code }],
      reservedModifiers: [SHIFT],
      repeat: key.repeats ?? false,
      precedence,
      onDown: ({ isShift }) => key.press(session, isShift),
    });
  }
}

/** Foundry binds Tab and Space. Within our interface they must move the focus and press a control as usual. */
export function keepKeysForControls(): void {
  document.addEventListener("keydown", (event) => {
    const isOurs = (event.target as Element).matches(":is(.scaramuccia, .scaramuccia *):focus-visible");
    if (
      isOurs &&
      (event.code === "Tab" || (event.code === "Space" && session.pointer.mode.name !== "carrying"))
    )
      event.stopPropagation();
  });
}
