import type { Signal } from "@preact/signals";

const FROM_POINTER = 22;

/** Keeps the tip beside a mouse, and at the top of the table while the keyboard leads. Under a finger it lies over the log. */
export class TipPlace {
  readonly #listening = new AbortController();
  /** To ask for the tip's size after each change would lay out the page twice in a frame. */
  readonly #resizing = new ResizeObserver(() => this.measure());
  #size = { width: 0, height: 0 };
  #pointer: PointerEvent | undefined;

  constructor(
    private readonly tip: HTMLElement,
    private readonly isByTouch: Signal<boolean>,
  ) {
    const page = tip.ownerDocument;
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
    this.keep();
  }

  private keep(): void {
    const { tip } = this;
    if (!tip.firstElementChild || !this.#pointer) return;
    const { clientX, clientY, pointerType, target } = this.#pointer;
    const { width, height } = this.#size;
    const { clientWidth, clientHeight } = tip.ownerDocument.documentElement;

    const fitsRight = clientX + FROM_POINTER + width < (target as Element).getBoundingClientRect().right;
    const [x, y] =
      pointerType === "touch"
        ? [Infinity, Infinity]
        : [fitsRight ? clientX + FROM_POINTER : clientX - FROM_POINTER - width, clientY + FROM_POINTER];
    const within = (value: number, most: number): number => Math.max(0, Math.min(value, most - 4));
    tip.style.translate = `${within(x, clientWidth - width)}px ${within(y, clientHeight - height)}px`;
  }

  private follow(pointer: PointerEvent | undefined): void {
    this.#pointer = pointer;
    this.isByTouch.value = pointer?.pointerType === "touch";
    // It speaks of the table, and would only cover a panel or a window.
    this.tip.hidden = pointer !== undefined && (pointer.target as Element).tagName !== "CANVAS";
    this.tip.classList.toggle("sc-docked", !pointer);
    if (!pointer) this.tip.style.translate = "";
    this.keep();
  }
}
