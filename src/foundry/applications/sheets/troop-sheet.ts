import pLimit from "p-limit";
import { rulesOffered } from "../../../view/editors/offered-rules.ts";
import { namesOf } from "../../../view/language/words.ts";
import { isPictureFile } from "../../data/art.ts";
import { ITEM_TYPES } from "../../data/kit.ts";
import { inSystem } from "../../data/paths.ts";
import { ruleOf } from "../../data/rule-item.ts";
import { figureOfToken } from "../../documents/figure-of-token.ts";
import { readActorFlag } from "../../projection/actor.ts";
import { host } from "../../host/session.ts";
import { actorSubject } from "./actor-subject.ts";
import { ActorSheetBase } from "./base.ts";
import { isControl } from "./controls.ts";
import { arm, dropActor, dropItem, edit, takeAboard } from "./edits.ts";
import { figureSubject, sendFrom } from "./figure-subject.ts";
import { follow } from "./follow.ts";
import { presentTroop } from "./present-troop.ts";
import type { Complaint, Subject } from "./subject.ts";
import { addRule, presentRules } from "./troop-rules.ts";
import { explanation, unlessUnreadable } from "./unreadable.ts";

import ActorSheetV2 = foundry.applications.sheets.ActorSheetV2;

const template = (name: string): string => inSystem(`templates/foundry/sheets/${name}.hbs`);

/** The sheet of a figure, a leader, a mount or an elephant. */
export class TroopSheet extends ActorSheetBase {
  static override DEFAULT_OPTIONS = {
    classes: ["sc-sheet-frame"],
    position: { width: 540 },
    window: { resizable: true },
    form: { handler: TroopSheet.onChange, submitOnChange: true },
    actions: {
      pickPicture: TroopSheet.onPickPicture,
      arm: TroopSheet.onArm,
      disarm: TroopSheet.onDisarm,
      openPiece: TroopSheet.onOpenPiece,
      embark: TroopSheet.onEmbark,
      disembark: TroopSheet.onDisembark,
      mark: TroopSheet.onMark,
      addRule: TroopSheet.onAddRule,
      removeRule: TroopSheet.onRemoveRule,
      openRule: TroopSheet.onOpenRule,
    },
  };

  static PARTS = {
    sheet: {
      template: template("troop"),
      templates: [
        inSystem("templates/options.hbs"),
        ...["control", "condition", "kit", "crew", "rules"].map(template),
      ],
      scrollable: [""],
    },
  };

  #complaint: string | undefined;
  readonly #inTurn = pLimit(1);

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
      const isPattern = !this.token && readActorFlag(this.actor) !== undefined;
      return {
        troop: presentTroop(host.words, this.subject),
        specials: presentRules(host.words, this.subject),
        isPattern,
      };
    });
  }

  protected override async _prepareContext(
    options: ActorSheetV2.RenderOptions,
  ): Promise<ActorSheetV2.RenderContext> {
    if (options.isFirstRender) follow(this, () => this.present());
    const context = await super._prepareContext(options);
    return Object.assign(context, this.present(), { complaint: this.#complaint });
  }

  protected override _onClose(options: ActorSheetV2.RenderOptions): void {
    super._onClose(options);
    this.#complaint = undefined;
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

  /** Edits run in turn, each on what the last one left. After a refusal the sheet shows why, and the old value. */
  private attempt(change: (subject: Subject) => Promise<Complaint>): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.isEditable) return;
      const before = this.#complaint;
      const { subject } = this;
      const cast = subject.inBattle && namesOf(subject.inBattle.seat.journal.battle);
      this.#complaint = await change(subject).then((why) => why && host.words.say(why, cast), explanation);
      if (this.#complaint ?? before) await this.render();
    });
  }

  private chosenIn(list: string): string {
    return this.element.querySelector<HTMLSelectElement>(`select[data-offers="${list}"]`)?.value ?? "";
  }

  private static async onChange(this: TroopSheet, { target }: Event): Promise<void> {
    if (!isControl(target) || !target.name) return;
    if (target.name === "ruleset") await this.actor.update({ system: { ruleset: target.value } });
    else await this.attempt((subject) => edit(subject, target));
  }

  private static async onPickPicture(this: TroopSheet): Promise<void> {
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

  private static onDisarm(this: TroopSheet, _event: Event, { dataset }: HTMLElement): Promise<void> {
    return this.attempt((subject) => subject.disarm(Number(dataset.place)));
  }

  private static onOpenPiece(this: TroopSheet, _event: Event, { dataset }: HTMLElement): void {
    const sheet = this.subject.kit[Number(dataset.place)]?.item?.sheet;
    if (sheet instanceof foundry.applications.api.ApplicationV2) void sheet.render({ force: true });
  }

  private static async onAddRule(this: TroopSheet): Promise<void> {
    const rule = rulesOffered(host.words, this.subject.ruleset)[Number(this.chosenIn("rules"))];
    if (rule) await this.attempt((subject) => addRule(subject, rule));
  }

  private static onRemoveRule(this: TroopSheet, _event: Event, { dataset }: HTMLElement): Promise<void> {
    return this.attempt((subject) =>
      subject.change({ rules: subject.troop.rules?.toSpliced(Number(dataset.place), 1) }),
    );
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

  private static onDisembark(this: TroopSheet, _event: Event, { dataset }: HTMLElement): Promise<void> {
    return this.attempt((subject) =>
      subject.change({ crew: subject.troop.crew?.toSpliced(Number(dataset.place), 1) }),
    );
  }

  private static onMark(
    this: TroopSheet,
    _event: Event,
    { dataset: { marker = "" } }: HTMLElement,
  ): Promise<void> {
    return this.attempt(
      async ({ inBattle }) =>
        inBattle && sendFrom(inBattle.seat, { type: "mark", figure: inBattle.figure.id, marker }),
    );
  }
}
