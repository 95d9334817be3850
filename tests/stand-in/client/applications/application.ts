import { deepClone, isPlain, type Data } from "../../plain.ts";
import { busy } from "../connection.ts";
import { Hooks } from "../hooks.ts";
import { notifications } from "../interface/notifications.ts";
import { i18n } from "../localization.ts";
import { lineage } from "../objects.ts";
import { FormDataExtended } from "./inputs.ts";
import { button, html } from "./markup.ts";

type Handler = (this: ApplicationV2, ...args: unknown[]) => unknown;
type Position = Record<string, number | "auto" | undefined>;
interface Form {
  handler?: Handler;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface Options extends Data {
  id: string;
  uniqueId: string;
  tag: string;
  classes: string[];
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    contentTag: string;
    contentClasses: string[];
    controls: { action: string; label: string }[];
  };
  actions: Record<string, Handler | { handler: Handler }>;
  form: Form;
  position: Position;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
}

export const instances = new Map<string, ApplicationV2>();
const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
let lastId = 0;
let topLayer = 100;

/** Objects merge and arrays join. */
function mergeOptions(merged: Data, more: Data): Data {
  for (const [key, value] of Object.entries(more)) {
    const current = merged[key];
    if (Array.isArray(current) && Array.isArray(value)) merged[key] = [...new Set([current, value].flat())];
    else merged[key] = isPlain(current) && isPlain(value) ? mergeOptions(current, value) : deepClone(value);
  }
  return merged;
}

export class ApplicationV2 extends EventTarget {
  static RENDER_STATES = STATES;
  static TABS: Record<string, { tabs: { id: string }[]; initial?: string; labelPrefix?: string }> = {};
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    tag: "div",
    classes: [],
    actions: {},
    form: {},
    position: { width: "auto", height: "auto" },
    window: {
      frame: true,
      positioned: true,
      title: "",
      contentTag: "section",
      contentClasses: [],
      controls: [],
    },
  };

  readonly options: Readonly<Options>;
  readonly position: Position;
  tabGroups: Record<string, string | undefined> = {};
  #element: HTMLElement | null = null;
  #state = STATES.NONE;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  _initializeApplicationOptions(given: Data): Options {
    const defaults = this._lineage()
      .reverse()
      .filter((type) => Object.hasOwn(type, "DEFAULT_OPTIONS"))
      .map((type) => type.DEFAULT_OPTIONS);
    return [...defaults, given].reduce(mergeOptions, { uniqueId: String(++lastId) }) as Options;
  }

  _lineage(): (typeof ApplicationV2)[] {
    return lineage(this.constructor as typeof ApplicationV2).slice(0, -1);
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title(): string {
    return i18n.localize(this.options.window.title);
  }
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }
  get form(): HTMLFormElement | null {
    return this.#element instanceof HTMLFormElement
      ? this.#element
      : (this.#element?.querySelector("form.window-content") ?? null);
  }
  get state(): number {
    return this.#state;
  }
  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }
  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  /** Renders and closes run one at a time. */
  #inTurn(work: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined);
    return busy(done).then(() => this);
  }

  render(given: RenderOptions | boolean = {}): Promise<this> {
    const options = typeof given === "boolean" ? { force: given } : { ...given };
    return this.#inTurn(async () => {
      const first = (options.isFirstRender = this.#element === null);
      if (this._canRender(options) === false || (first && !options.force)) return;
      this._configureRenderOptions(options);
      const context = await this._prepareContext(options);
      if (first) await this._preFirstRender(context, options);
      await this._preRender(context, options);
      const result = await this._renderHTML(context, options);
      if (first) {
        this.#element = await this._renderFrame(options);
        this._attachFrameListeners();
      }
      this._replaceHTML(
        result,
        this.element.querySelector(":scope > .window-content") ?? this.element,
        options,
      );
      if (first) this._insertElement(this.element);
      instances.set(this.id, this);
      this.#state = STATES.RENDERED;
      if (first) await this._onFirstRender(context, options);
      await this._onRender(context, options);
      for (const { name } of this._lineage())
        Hooks.callAll(`render${name}`, this, this.element, context, options);
      this.dispatchEvent(new Event("render"));
      if (first || options.position) this.setPosition(options.position);
      if (options.force) this.bringToFront();
    });
  }

  close(options: Data = {}): Promise<this> {
    return this.#inTurn(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#element.remove();
      this.#element = null;
      this.#state = STATES.CLOSED;
      instances.delete(this.id);
      this._onClose(options);
      for (const { name } of this._lineage()) Hooks.callAll(`close${name}`, this);
      this.dispatchEvent(new Event("close"));
    });
  }

  _canRender(_options: RenderOptions): unknown {
    return undefined;
  }
  _configureRenderOptions(_options: RenderOptions): void {
    /* For subclasses. */
  }
  _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    return Promise.resolve();
  }
  _preRender(_context: Data, _options: RenderOptions): Promise<void> {
    return Promise.resolve();
  }
  _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    return Promise.resolve();
  }
  _onRender(_context: Data, _options: RenderOptions): Promise<void> {
    return Promise.resolve();
  }
  _preClose(_options: Data): Promise<void> {
    return Promise.resolve();
  }
  _onClose(_options: Data): void {
    /* For subclasses. */
  }
  _onClickAction(_event: Event, _target: HTMLElement): void {
    /* For subclasses. */
  }
  _getHeaderControls(): Options["window"]["controls"] {
    return [...this.options.window.controls];
  }
  _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} must implement _renderHTML.`);
  }
  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} must implement _replaceHTML.`);
  }

  _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return Promise.resolve(group && others.length === 0 ? { tabs: this._prepareTabs(group) } : {});
  }

  _prepareTabs(group: string): Data {
    const { tabs = [], initial, labelPrefix } = (this.constructor as typeof ApplicationV2).TABS[group] ?? {};
    const current = (this.tabGroups[group] ??= initial);
    return Object.fromEntries(
      tabs.map((tab) => [
        tab.id,
        {
          group,
          active: tab.id === current,
          cssClass: tab.id === current ? "active" : "",
          label: labelPrefix && `${labelPrefix}.${tab.id}`,
          ...tab,
        },
      ]),
    );
  }

  changeTab(tab: string, group: string): void {
    const members = [...this.element.querySelectorAll<HTMLElement>(`[data-group="${group}"][data-tab]`)];
    if (!members.some((member) => member.matches(`.tabs [data-tab="${tab}"]`)))
      throw new Error(`No matching tab element found for group "${group}" and tab "${tab}"`);
    for (const member of members) member.classList.toggle("active", member.dataset.tab === tab);
    this.tabGroups[group] = tab;
  }

  _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const { tag, classes, window } = this.options;
    const frame = Object.assign(document.createElement(tag), { id: this.id, className: classes.join(" ") });
    if (this.hasFrame) {
      frame.classList.add("application");
      const header = html(`<header class="window-header"><h1 class="window-title"></h1></header>`);
      header.firstElementChild?.append(this.title);
      const controls = [...this._getHeaderControls(), { action: "close", label: "Close" }];
      header.append(
        ...controls.map(({ action, label }) => button(i18n.localize(label), () => undefined, { action })),
      );
      frame.append(
        header,
        Object.assign(document.createElement(window.contentTag), {
          className: ["window-content", ...window.contentClasses].join(" "),
        }),
      );
    }
    return Promise.resolve(frame);
  }

  _insertElement(element: HTMLElement): void {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }

  _attachFrameListeners(): void {
    this.element.addEventListener("click", (event) => {
      this.#onClick(event);
    });
    this.form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => {
      this._onChangeForm(this.options.form, event);
    });
  }

  #onClick(event: Event): void {
    const target = (event.target as HTMLElement).closest<HTMLElement>("[data-action]");
    if (!target) return;
    const { action = "", tab = "", group = "" } = target.dataset;
    const entry = this.options.actions[action];
    if (action === "close") void this.close();
    else if (action === "tab") this.changeTab(tab, group);
    else if (entry) (typeof entry === "function" ? entry : entry.handler).call(this, event, target);
    else this._onClickAction(event, target);
  }

  _onChangeForm(form: Form, event: Event): void {
    if (form.submitOnChange) void this._onSubmitForm(form, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit }: Form, event: Event): Promise<void> {
    event.preventDefault();
    const form = this.form as HTMLFormElement;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
      if (closeOnSubmit) await this.close({ submitted: true });
    } catch (error) {
      Hooks.onError("Form submission", error);
      notifications.error((error as Error).message);
    }
  }

  submit(): Promise<void> {
    return this._onSubmitForm({ handler: this.options.form.handler }, new Event("submit"));
  }

  setPosition(position: Position = {}): Position {
    Object.assign(this.position, position);
    if (!this.#element || !this.options.window.positioned) return this.position;
    const { style } = this.#element;
    const pixels = (value: Position[string]): string =>
      typeof value === "number" ? `${String(value)}px` : "";
    Object.assign(style, { width: pixels(this.position.width), height: pixels(this.position.height) });
    style.left = pixels(this.position.left ?? Math.max(0, (innerWidth - this.#element.offsetWidth) / 2));
    style.top = pixels(this.position.top ?? Math.max(0, (innerHeight - this.#element.offsetHeight) / 2));
    return this.position;
  }

  /** No window can be minimised here. */
  get minimized(): boolean {
    return false;
  }

  bringToFront(): void {
    if (this.hasFrame) this.#element?.style.setProperty("z-index", String(++topLayer));
  }
}
