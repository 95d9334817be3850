import type { DeepPartial } from "fvtt-types/utils";
import pLimit from "p-limit";
import { rulesOffered } from "../../../view/editors/offered-rules.ts";
import { errorPhrase } from "../../../view/language/errors.ts";
import type { Outcome } from "../../../view/ui/attempt.ts";
import { isPictureFile } from "../../data/art.ts";
import { ITEM_TYPES } from "../../data/kit.ts";
import { ruleOf } from "../../data/rule-item.ts";
import { figureOfToken } from "../../documents/figure-of-token.ts";
import { readActorFlag } from "../../projection/actor.ts";
import { host } from "../../host/session.ts";
import { actorSubject } from "./actor-subject.ts";
import { ActorSheetBase } from "./base.ts";
import { arm, dropActor, dropItem, type Edit, takeAboard, troopField } from "./edits.ts";
import { figureSubject } from "./figure-subject.ts";
import { follow } from "./follow.ts";
import type { Subject } from "./subject.ts";
import { presentCrew, presentKit } from "./troop-lists.ts";
import { addRule, presentRules } from "./troop-rules.ts";
import { TroopValues } from "./troop-values.tsx";
import { unlessUnreadable } from "./unreadable.ts";
import { SHEET_OPTIONS, template, ValuesPart } from "./values-part.tsx";

import ActorSheetV2 = foundry.applications.sheets.ActorSheetV2;

/** The sheet of a figure, a leader, a mount or an elephant. */
export class TroopSheet extends ActorSheetBase {
  static override DEFAULT_OPTIONS = {
    ...SHEET_OPTIONS,
    position: { width: 540 },
    window: { ...SHEET_OPTIONS.window, resizable: true },
    actions: {
      arm: TroopSheet.onArm,
      disarm: TroopSheet.onDisarm,
      openPiece: TroopSheet.onOpenPiece,
      embark: TroopSheet.onEmbark,
      disembark: TroopSheet.onDisembark,
      addRule: TroopSheet.onAddRule,
      removeRule: TroopSheet.onRemoveRule,
      openRule: TroopSheet.onOpenRule,
    },
  };

  static PARTS = {
    values: { template: template("values") },
    lists: { template: template("troop"), templates: ["kit", "crew", "rules"].map(template) },
  };

  /** Why the last drop, or the last change to a list, was refused. */
  #refusal: string | undefined;
  /** The subject as the lists show it. A button names its row by its place in this one. */
  #listed: Subject | undefined;
  readonly #inTurn = pLimit(1);

  readonly #edit: Edit = (change) =>
    this.#inTurn(async () => {
      if (!this.isEditable) return undefined;
      const refusal = await change(this.subject);
      this.#values.refresh();
      return refusal;
    });

  readonly #values: ValuesPart = new ValuesPart(this, () => (
    <TroopValues
      read={() => ({
        subject: this.subject,
        disabled: !this.isEditable,
        isPattern: !this.token && readActorFlag(this.actor) !== undefined,
      })}
      edit={(change) => {
        // An earlier refusal is out of date, and its notice may cover a control.
        void this.report(undefined);
        return this.#edit(change);
      }}
      saveRuleset={(ruleset) =>
        this.#edit(() => this.actor.update({ system: { ruleset } }).then(() => undefined))
      }
      pickPicture={() => this.pickPicture()}
    />
  ));

  private get subject(): Subject {
    const placed = this.token && figureOfToken(this.token);
    return placed ? figureSubject(placed.seat, placed.figure) : actorSubject(this.actor);
  }

  /** In a battle, a figure is changed by hand only by the GM, even if a player owns it. */
  override get isEditable(): boolean {
    return super.isEditable && (host.isGm || !this.token || !figureOfToken(this.token));
  }

  private present(): object {
    return unlessUnreadable(() => {
      const [{ words }, { subject }] = [host, this];
      // A token on a campaign map is a whole squad, with no arms of its own.
      if (subject.ruleset.headcount !== undefined) return {};
      return {
        kit: presentKit(words, subject),
        specials: presentRules(words, subject),
        crew: presentCrew(words, subject),
      };
    });
  }

  protected override _configureRenderOptions(options: DeepPartial<ActorSheetV2.RenderOptions>): void {
    super._configureRenderOptions(options);
    this.#values.keep(options);
  }

  protected override async _prepareContext(
    options: ActorSheetV2.RenderOptions,
  ): Promise<ActorSheetV2.RenderContext> {
    if (options.isFirstRender) follow(this, () => this.present());
    const context = await super._prepareContext(options);
    const lists = this.present();
    this.#listed = "kit" in lists ? this.subject : undefined;
    return Object.assign(context, lists, { refusal: this.#refusal });
  }

  protected override async _onRender(...rendering: Parameters<ActorSheetV2["_onRender"]>): Promise<void> {
    await super._onRender(...rendering);
    this.#values.show();
  }

  protected override _onClose(options: ActorSheetV2.RenderOptions): void {
    super._onClose(options);
    this.#values.remove();
    this.#refusal = undefined;
  }

  protected override async _onDropItem(_event: DragEvent, item: Item.Implementation): Promise<null> {
    if (item.parent === this.actor) return null;
    await this.attempt((subject) =>
      item.type === "rule" ? addRule(subject, ruleOf(item.toObject())) : dropItem(subject, item),
    );
    return null;
  }

  protected override async _onDropActor(_event: DragEvent, actor: Actor.Implementation): Promise<null> {
    await this.attempt((subject) => dropActor(subject, actor));
    return null;
  }

  private attempt(change: (subject: Subject) => Outcome): Promise<void> {
    return this.report(this.#edit(change));
  }

  private async report(outcome: Outcome | undefined): Promise<void> {
    const why = await outcome?.catch(errorPhrase);
    const before = this.#refusal;
    this.#refusal = why && host.words.say(why);
    if (this.#refusal !== before) await this.render();
  }

  private removeFrom(list: "rules" | "crew", { dataset }: HTMLElement): Promise<void> {
    const rows = this.#listed && troopField(this.#listed, this.#edit).at(list).items();
    return this.report(rows?.[Number(dataset.place)]?.remove());
  }

  private chosenIn(list: string): string {
    return this.element.querySelector<HTMLSelectElement>(`select[data-offers="${list}"]`)?.value ?? "";
  }

  private async pickPicture(): Promise<void> {
    const { art } = this.subject.troop;
    const picker = new foundry.applications.apps.FilePicker.implementation({
      type: "image",
      current: isPictureFile(art) ? art : "",
      callback: (path) => void this.attempt((subject) => subject.change({ art: path })),
    });
    await picker.browse();
  }

  private static async onArm(this: TroopSheet): Promise<void> {
    const chosen = this.chosenIn("kit");
    const type = ITEM_TYPES.find((each) => chosen.startsWith(`${each} `));
    if (type) await this.attempt((subject) => arm(subject, { type, entry: chosen.slice(type.length + 1) }));
  }

  private static async onDisarm(this: TroopSheet, _event: Event, { dataset }: HTMLElement): Promise<void> {
    const piece = this.#listed?.kit[Number(dataset.place)];
    if (piece) await this.attempt((subject) => subject.disarm(piece));
  }

  private static onOpenPiece(this: TroopSheet, _event: Event, { dataset }: HTMLElement): void {
    const sheet = this.#listed?.kit[Number(dataset.place)]?.item?.sheet;
    if (sheet instanceof foundry.applications.api.ApplicationV2) void sheet.render({ force: true });
  }

  private static async onAddRule(this: TroopSheet): Promise<void> {
    const rule = rulesOffered(host.words, this.subject.ruleset)[Number(this.chosenIn("rules"))];
    if (rule) await this.attempt((subject) => addRule(subject, rule));
  }

  private static onRemoveRule(this: TroopSheet, _event: Event, button: HTMLElement): Promise<void> {
    return this.removeFrom("rules", button);
  }

  private static onOpenRule(this: TroopSheet, _event: Event, { dataset }: HTMLElement): void {
    const rules = this.actor.items.contents
      .filter(({ type }) => type === "rule")
      .sort((a, b) => a.sort - b.sort);
    const sheet = rules[Number(dataset.place)]?.sheet;
    if (sheet instanceof foundry.applications.api.ApplicationV2) void sheet.render({ force: true });
  }

  private static async onEmbark(this: TroopSheet): Promise<void> {
    const { ruleset, tables } = this.subject;
    const member = ruleset.troops(tables)[this.chosenIn("crew")];
    if (member) await this.attempt((subject) => takeAboard(subject, member));
  }

  private static onDisembark(this: TroopSheet, _event: Event, button: HTMLElement): Promise<void> {
    return this.removeFrom("crew", button);
  }
}
