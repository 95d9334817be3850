import type { Data } from "../../plain.ts";
import { ApplicationV2 } from "../applications/application.ts";
import type { Token } from "../canvas/token.ts";
import type { Document } from "../documents/document.ts";
import { CONFIG } from "../game.ts";
import { i18n } from "../localization.ts";
import { escapeHTML } from "../objects.ts";

export class TokenHUD extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "token-hud",
    tag: "form",
    classes: ["placeable-hud"],
    window: { frame: false },
    actions: {
      effect(this: TokenHUD, _event: Event, target: HTMLElement) {
        const active = !target.classList.contains("active");
        void this.object?.actor?.toggleStatusEffect(target.dataset.statusId ?? "", {
          active,
          overlay: false,
        });
      },
    },
  };
  object?: Token;

  get document(): Document | undefined {
    return this.object?.document;
  }
  get actor(): Document | null | undefined {
    return this.object?.actor;
  }

  async bind(token: Token): Promise<void> {
    this.object = token;
    await this.render({
      force: true,
      position: { left: token.x, top: token.y, width: token.w, height: token.h },
    });
  }

  /** Only effect documents are assumed to light a status, and the stand-in has none. */
  _getStatusEffectChoices(): Record<string, Data> {
    const choices = CONFIG.statusEffects
      .filter(({ hud }) => hud !== false)
      .map(
        ({ id, name, img }) =>
          [id, { id, title: i18n.localize(name), src: img, isActive: false, cssClass: "" }] as const,
      );
    return Object.fromEntries(choices);
  }

  override _prepareContext(): Promise<Data> {
    return Promise.resolve({ statusEffects: this._getStatusEffectChoices() });
  }

  override _renderHTML({ statusEffects }: Data): Promise<string> {
    const icons = Object.values(statusEffects as Record<string, Data>).map(
      ({ id, src, title, cssClass }) =>
        `<img class="effect-control ${String(cssClass)}" src="${escapeHTML(src)}" alt="${escapeHTML(title)}" data-action="effect" data-status-id="${escapeHTML(id)}">`,
    );
    return Promise.resolve(
      `<div class="col left"></div><div class="col middle"></div><div class="col right"><div class="palette status-effects active">${icons.join("")}</div></div>`,
    );
  }

  override _replaceHTML(markup: string, content: HTMLElement): void {
    content.innerHTML = markup;
  }
  override _insertElement(element: HTMLElement): void {
    document.getElementById("hud")?.append(element);
  }
}
