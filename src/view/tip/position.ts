import type { Signal } from "@preact/signals";

const POINTER_OFFSET = 22;

/** Positions the tip: beside the mouse, at the top of the table for the keyboard, or over the log for touch. */
export class TipPositioner {
  readonly #listening = new AbortController();
  /** The size is observed, since reading it after each change would force a second layout in the frame. */
  readonly #resizing = new ResizeObserver(() => this.measure());
  #size = { width: 0, height: 0 };
  #pointer: PointerEvent | undefined;

  constructor(
    private readonly tip: HTMLElement,
    private readonly isByTouch: Signal<boolean>,
    private readonly whenHidden: () => void,
  ) {
    // A press on a thing goes no further than the window in Foundry.
    const page = tip.ownerDocument.defaultView ?? window;
    const options = { capture: true, passive: true, signal: this.#listening.signal };
    page.addEventListener("pointermove", (event) => this.follow(event), options);
    page.addEventListener("pointerdown", (event) => this.follow(event), options);
    page.addEventListener("keydown", ({ key }) => key.startsWith("Arrow") && this.follow(undefined), options);
    this.#resizing.observe(tip);
    this.follow(undefined);
  }

  dispose(): void {
    this.#listening.abort();
    this.#resizing.disconnect();
  }

  private measure(): void {
    this.#size = { width: this.tip.offsetWidth, height: this.tip.offsetHeight };
    this.reposition();
  }

  private reposition(): void {
    const { tip } = this;
    if (!tip.firstElementChild || !this.#pointer) return;
    const { clientX, clientY, pointerType, target } = this.#pointer;
    const { width, height } = this.#size;
    const { clientWidth, clientHeight } = tip.ownerDocument.documentElement;

    const fitsRight = clientX + POINTER_OFFSET + width < (target as Element).getBoundingClientRect().right;
    const [x, y] =
      pointerType === "touch"
        ? [Infinity, Infinity]
        : [fitsRight ? clientX + POINTER_OFFSET : clientX - POINTER_OFFSET - width, clientY + POINTER_OFFSET];
    const clamp = (value: number, max: number): number => Math.max(0, Math.min(value, max - 4));
    tip.style.translate = `${clamp(x, clientWidth - width)}px ${clamp(y, clientHeight - height)}px`;
  }

  private follow(pointer: PointerEvent | undefined): void {
    this.#pointer = pointer;
    this.isByTouch.value = pointer?.pointerType === "touch";
    // The tip describes the table, so it is hidden while the pointer is over a panel or a window.
    this.tip.hidden = pointer !== undefined && (pointer.target as Element).tagName !== "CANVAS";
    if (this.tip.hidden) this.whenHidden();
    this.tip.classList.toggle("sc-docked", !pointer);
    if (!pointer) this.tip.style.translate = "";
    this.reposition();
  }
}
