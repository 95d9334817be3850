import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { type HostWindow, opensOverSidebar } from "../view/host.ts";
import type { Words } from "../view/language/words.ts";
import { CloseButton } from "../view/ui/button.tsx";
import { appendPart, mount } from "../view/ui/mount.tsx";
import { takeFocus, TEXT_CONTROL } from "../view/ui/window-focus.ts";

/** The open windows by their ids, from the back to the front. */
const windows = new Map<string, { dialog: HTMLElement; content: HTMLElement; close: () => void }>();

/** Brings an open window forward, and gives it the focus. Returns false if there is none with this id. */
export function raiseWindow(id: string): boolean {
  bringForward(id);
  windows.get(id)?.content.focus({ preventScroll: true });
  return windows.has(id);
}

function bringForward(id: string): void {
  const raised = windows.get(id);
  if (!raised) return;
  windows.delete(id);
  windows.set(id, raised);
  for (const [place, { dialog }] of [...windows.values()].entries())
    dialog.style.setProperty("--place", String(place));
}

/** Shows a screen in a window that can be dragged aside. */
export function showWindow(words: Words, screen: HostWindow): void {
  windows.get(screen.id)?.close();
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
    if (windows.get(screen.id)?.close !== close) return;
    windows.delete(screen.id);
    for (const cleanUp of cleanUps) cleanUp();
    dialog.remove();
  };
  windows.set(screen.id, { dialog, content, close });
  bringForward(screen.id);
  for (const type of ["pointerdown", "focusin"]) dialog.addEventListener(type, () => bringForward(screen.id));
  cleanUps.push(
    mount(bar, words, <TitleBar title={screen.title} dialog={dialog} close={close} />),
    screen.mount(content, close),
  );

  dialog.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    // In a text it only leaves the control, which enters the text. A form is not thrown away by one key.
    if ((event.target as Element).matches(TEXT_CONTROL)) content.focus({ preventScroll: true });
    else close();
  });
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
