import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { type HostWindow, opensOverSidebar } from "../view/host.ts";
import type { Words } from "../view/language/words.ts";
import { CloseButton } from "../view/ui/button.tsx";
import { appendPart, mount } from "../view/ui/mount.tsx";
import { takeFocus } from "../view/ui/window-focus.ts";

/** The function that closes each open window, by the window's id. */
const closers = new Map<string, () => void>();

/** Shows a screen in a window that can be dragged aside. */
export function showWindow(words: Words, screen: HostWindow): void {
  closers.get(screen.id)?.();
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.className = `window scaramuccia${opensOverSidebar(screen) ? " narrow" : ""}`;
  dialog.dataset.screen = screen.id;
  dialog.ariaLabel = screen.title;
  dialog.style.setProperty("--width", `${screen.width}px`);
  // `show()` would take the focus even from a user who is typing.
  dialog.open = true;
  const [bar, content] = [appendPart(dialog), appendPart(dialog, "window-content")];

  const cleanUps = [takeFocus(content, dialog)];
  const close = (): void => {
    if (closers.get(screen.id) !== close) return;
    closers.delete(screen.id);
    for (const cleanUp of cleanUps) cleanUp();
    dialog.remove();
  };
  closers.set(screen.id, close);
  cleanUps.push(
    mount(bar, words, <TitleBar title={screen.title} dialog={dialog} close={close} />),
    screen.mount(content, close),
  );

  dialog.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    if (enterTyped(event.target as HTMLElement)) close();
  });
}

/** Enters what is being typed in a control. Returns false if that shows a new fault, which the user must see. */
function enterTyped(control: HTMLElement): boolean {
  const wasFaulty = control.ariaInvalid === "true";
  control.blur();
  if (wasFaulty || control.ariaInvalid !== "true") return true;
  control.focus();
  return false;
}

function TitleBar({
  title,
  dialog,
  close,
}: {
  title: string;
  dialog: HTMLElement;
  close: () => void;
}): VNode {
  const shift = useRef({ x: 0, y: 0 }).current;
  return (
    <div
      class="window-bar"
      onPointerDown={({ target, currentTarget, pointerId }) => {
        if (!(target instanceof HTMLButtonElement)) currentTarget.setPointerCapture(pointerId);
      }}
      onPointerMove={({ currentTarget, pointerId, movementX, movementY }) => {
        if (!currentTarget.hasPointerCapture(pointerId)) return;
        shift.x += movementX;
        shift.y += Math.max(movementY, -dialog.getBoundingClientRect().top);
        dialog.style.transform = `translate(${shift.x}px, ${shift.y}px)`;
      }}
    >
      <h2>{title}</h2>
      <CloseButton name="closeWindow" onClick={close} />
    </div>
  );
}
