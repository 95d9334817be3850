import { KEYS } from "../../view/tools/keys.ts";
import { session, host } from "../host/session.ts";

/** Each comes before Foundry's own use of the key, and leaves the key to Foundry when it has nothing to do. */
export function registerKeys(): void {
  const precedence = CONST.KEYBINDING_PRECEDENCE.PRIORITY;
  const { CONTROL, SHIFT } = foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS;
  game.keybindings.register("scaramuccia", "undo", {
    name: "SCARAMUCCIA.foundry.keys.undo",
    editable: [{ key: "KeyZ", modifiers: [CONTROL] }],
    precedence,
    onDown() {
      // On the layers of walls and regions, Foundry's undo takes back the GM's drawing.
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

/** Foundry has its own uses for the keys that go from control to control and press one. In our parts they do just that. */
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
