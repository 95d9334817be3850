import { game } from "./game.ts";
import { strict } from "./strict.ts";

interface Binding {
  key: string;
  modifiers?: string[];
}

export interface KeyPress {
  event: KeyboardEvent;
  key: string;
  isShift: boolean;
  isControl: boolean;
  isAlt: boolean;
  up: boolean;
  repeat: boolean;
}

interface Action {
  name: string;
  editable?: Binding[];
  uneditable?: Binding[];
  onDown?: (press: KeyPress) => unknown;
  onUp?: (press: KeyPress) => unknown;
  restricted?: boolean;
  repeat?: boolean;
  precedence?: number;
  reservedModifiers?: string[];
}

export const MODIFIER_KEYS = { CONTROL: "Control", SHIFT: "Shift", ALT: "Alt" };
const actions = new Map<string, Action>();
const downKeys = new Set<string>();
let listening = false;

export const keybindings = strict("game.keybindings", {
  actions,
  register(namespace: string, name: string, action: Action): void {
    if (listening) throw new Error("You cannot register a Keybinding after the init hook");
    actions.set(`${namespace}.${name}`, action);
  },
  get(namespace: string, name: string): Binding[] {
    const action = actions.get(`${namespace}.${name}`);
    if (!action) throw new Error("This is not a registered keybind action");
    return bindingsOf(action);
  },
});

export const keyboard = strict("game.keyboard", {
  downKeys,
  isModifierActive: (modifier: string): boolean =>
    [...downKeys].some((code) => code.toUpperCase().startsWith(modifier.toUpperCase())),
});

function bindingsOf({ uneditable = [], editable = [] }: Action): Binding[] {
  return [...uneditable, ...editable];
}

function matches(action: Action, event: KeyboardEvent): boolean {
  const among = (names: string[] = [], name: string): boolean =>
    names.some((other) => other.toUpperCase() === name.toUpperCase());
  return bindingsOf(action).some(
    ({ key, modifiers }) =>
      key === event.code &&
      Object.values(MODIFIER_KEYS).every(
        (name) =>
          event.key === name ||
          among(action.reservedModifiers, name) ||
          among(modifiers, name) === event.getModifierState(name),
      ),
  );
}

function onKey(event: KeyboardEvent): void {
  const up = event.type === "keyup";
  downKeys[up ? "delete" : "add"](event.code);
  if (document.activeElement?.matches("input, select, textarea, [contenteditable]")) return;
  const { code: key, shiftKey: isShift, ctrlKey: isControl, altKey: isAlt, repeat } = event;
  const consumed = [...actions.values()]
    .filter(
      (action) =>
        matches(action, event) && (!action.restricted || game.user.isGM) && (!repeat || action.repeat),
    )
    .sort((a, b) => (a.precedence ?? 1) - (b.precedence ?? 1))
    .some((action) =>
      (up ? action.onUp : action.onDown)?.({ event, key, isShift, isControl, isAlt, up, repeat }),
    );
  if (consumed) event.preventDefault();
}

export function listenToKeyboard(): void {
  listening = true;
  window.addEventListener("keydown", onKey);
  window.addEventListener("keyup", onKey);
}
