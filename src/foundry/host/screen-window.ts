import { type HostWindow, opensOverSidebar } from "../../view/host.ts";
import { appendPart } from "../../view/ui/mount.tsx";
import { takeFocus } from "../../view/ui/window-focus.ts";

/** A screen of the shared interface in one of Foundry's windows. */
export class ScreenWindow extends foundry.applications.api.ApplicationV2 {
  static readonly #open = new Map<string, ScreenWindow>();
  readonly #growth = new ResizeObserver(() => this.#keepInView());
  #content: HTMLElement | undefined;
  #unmount: (() => void) | undefined;
  #returnFocus: (() => void) | undefined;

  protected constructor(private readonly screen: HostWindow) {
    super({
      id: `scaramuccia-${screen.id}`,
      classes: ["scaramuccia-screen"],
      window: { title: screen.title, resizable: true },
      position: {
        width: screen.width,
        ...(opensOverSidebar(screen) && { left: innerWidth - screen.width, top: 0 }),
      },
    });
  }

  static async show(screen: HostWindow): Promise<void> {
    const [old, fresh] = [this.#open.get(screen.id), new ScreenWindow(screen)];
    this.#open.set(screen.id, fresh);
    await old?.close({ animate: false });
    await fresh.render({ force: true });
  }

  static raise(id: string): boolean {
    const open = this.#open.get(id);
    if (!open?.rendered) return false;
    if (open.minimized) void open.maximize();
    open.bringToFront();
    open.#content?.focus({ preventScroll: true });
    return true;
  }

  protected override _renderHTML(): Promise<null> {
    return Promise.resolve(null);
  }

  /** A screen keeps itself up to date, so it is mounted only once. */
  protected override _replaceHTML(_result: null, content: HTMLElement): void {
    if (this.#unmount) return;
    const element = (this.#content = appendPart(content, "scaramuccia"));
    this.#unmount = this.screen.mount(element, () => void this.close());
    this.#growth.observe(element);
  }

  protected override _onFirstRender(): Promise<void> {
    this.#returnFocus = this.#content && takeFocus(this.#content, this.element);
    return Promise.resolve();
  }

  protected override _preClose(): Promise<void> {
    this.#returnFocus?.();
    return Promise.resolve();
  }

  protected override _onClose(): void {
    this.#unmount?.();
    this.#unmount = undefined;
    this.#growth.disconnect();
  }

  /** Foundry positions a window only when it renders, and the content may grow later. */
  #keepInView(): void {
    if (!this.rendered) return;
    const { bottom, height } = this.element.getBoundingClientRect();
    if (bottom > innerHeight) this.setPosition({ top: Math.max(0, innerHeight - height) });
  }
}
