import { type HostWindow, standsAside } from "../view/host.ts";
import { render } from "../view/html/templates.ts";
import type { Words } from "../view/language/words.ts";

const open = new Map<string, () => void>();

/** Shows a screen in a window that can be dragged aside. */
export function showWindow(words: Words, screen: HostWindow): void {
  open.get(screen.id)?.();
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.className = `window scaramuccia${standsAside(screen) ? " narrow" : ""}`;
  dialog.dataset.screen = screen.id;
  dialog.ariaLabel = screen.title;
  dialog.style.setProperty("--width", `${screen.width}px`);
  dialog.innerHTML = render(words, "table/window", screen);
  const [bar, content] = dialog.querySelectorAll<HTMLElement>(":scope > *");
  if (!bar || !content) throw new RangeError("A window needs a bar and a content.");

  let unmount: (() => void) | undefined = undefined;
  const close = (): void => {
    if (!dialog.isConnected) return;
    open.delete(screen.id);
    unmount?.();
    dialog.close();
    dialog.remove();
  };
  open.set(screen.id, close);
  unmount = screen.mount(content, close);

  bar.querySelector("button")?.addEventListener("click", close);
  dialog.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    close();
  });
  dragBy(bar, dialog);
  content.autofocus = true;
  dialog.show();
}

function dragBy(bar: HTMLElement, dialog: HTMLElement): void {
  const shift = { x: 0, y: 0 };
  bar.addEventListener("pointerdown", ({ target, pointerId }) => {
    if (!(target instanceof HTMLButtonElement)) bar.setPointerCapture(pointerId);
  });
  bar.addEventListener("pointermove", ({ pointerId, movementX, movementY }) => {
    if (!bar.hasPointerCapture(pointerId)) return;
    shift.x += movementX;
    shift.y += Math.max(movementY, -dialog.getBoundingClientRect().top);
    dialog.style.transform = `translate(${shift.x}px, ${shift.y}px)`;
  });
}
