import { deepClone, type Data } from "../../plain.ts";
import type { ApplicationV2, RenderOptions } from "./application.ts";
import { html } from "./markup.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

export interface Part {
  template: string;
  templates?: string[];
  classes?: string[];
  scrollable?: string[];
  root?: boolean;
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    readonly parts: Record<string, HTMLElement> = {};
    #descriptors: Record<string, Part> = {};

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return deepClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      return Promise.resolve(Object.assign(context, { partId: `${this.id}-${partId}` }));
    }

    _attachPartListeners(_partId: string, _element: HTMLElement, _options: RenderOptions): void {
      /* For subclasses. */
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#descriptors[id];
        if (!part)
          throw new Error(`Part "${id}" is not a supported template part for ${this.constructor.name}.`);
        await loadTemplates(part.templates ?? []);
        const markup = await renderTemplate(
          part.template,
          await this._preparePartContext(id, context, options),
        );
        const element = html(part.root ? `<div>${markup}</div>` : markup, `Template part "${id}"`);
        element.dataset.applicationPart = id;
        element.classList.add(...(part.classes ?? []));
        rendered[id] = element;
      }
      return rendered;
    }

    override _replaceHTML(
      rendered: Record<string, HTMLElement>,
      content: HTMLElement,
      options: RenderOptions,
    ): void {
      const focused = content.contains(document.activeElement)
        ? document.activeElement?.getAttribute("name")
        : null;
      for (const [id, element] of Object.entries(rendered)) {
        const { root, scrollable = [] } = this.#descriptors[id] ?? {};
        const prior = root ? content : content.querySelector(`[data-application-part="${id}"]`);
        const within = (part: Element | null, selector: string): Element | null | undefined =>
          selector ? part?.querySelector(selector) : part;
        const scrolled = scrollable.map((selector) => ({
          selector,
          top: within(prior, selector)?.scrollTop,
        }));
        if (root) content.replaceChildren(...element.childNodes);
        else if (prior) prior.replaceWith(element);
        else content.append(element);
        const part = (this.parts[id] = root ? content : element);
        for (const { selector, top } of scrolled) within(part, selector)?.scrollTo({ top });
        this._attachPartListeners(id, part, options);
      }
      if (focused) content.querySelector<HTMLElement>(`[name="${focused}"]`)?.focus();
    }
  };
}
