import type { Data } from "../../plain.ts";
import { html } from "../applications/markup.ts";
import { ArrayField, SchemaField, type Schema } from "../data/compound-fields.ts";
import { HTMLField, JSONField, NumberField, StringField } from "../data/simple-fields.ts";
import { Roll } from "../dice/roll.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { escapeHTML } from "../objects.ts";
import { isV14 } from "../session.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { id, identity, link, oneOf, opaque, text, toggle, typed } from "./fields.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";
import type { Operation } from "./writes.ts";

export const MODES = isV14
  ? ["public", "gm", "blind", "self", "ic"]
  : ["publicroll", "gmroll", "blindroll", "selfroll"];
export const MODE_OPTION = isV14 ? "messageMode" : "rollMode";

function applyMode(data: Data, mode: string): Data {
  const index = MODES.indexOf(mode);
  if (index < 0) throw new Error(`"${mode}" is not a ${MODE_OPTION} in this generation.`);
  const gms = game.users.filter((user) => user.isGM).map((user) => user.id);
  return Object.assign(data, { whisper: [[], gms, gms, [game.userId]][index] ?? [], blind: index === 2 });
}

function isEvaluated(json: string): boolean {
  return (JSON.parse(json) as Data).evaluated === true;
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage";
  declare author: User | null;
  declare content: string;
  declare flavor: string;
  declare speaker: { alias?: string };
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static {
    Object.assign(this, { [isV14 ? "applyMode" : "applyRollMode"]: applyMode });
  }

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...typed("ChatMessage", "base"),
      style: oneOf([0, 1, 2, 3], 0),
      author: link("User", { initial: () => game.userId }),
      timestamp: new NumberField({ initial: Date.now }),
      title: text(),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: new SchemaField({ scene: id(), actor: id(), token: id(), alias: new StringField() }),
      whisper: new ArrayField(id()),
      blind: toggle(),
      sound: new StringField({ nullable: true }),
      emote: toggle(),
      _stats: opaque(),
      rolls: new ArrayField(
        new JSONField({
          validate: isEvaluated,
          validationError: "Roll objects added to ChatMessage documents must be evaluated",
        }),
      ),
    };
  }

  static getSpeaker({
    token,
    actor,
    alias,
  }: { token?: TokenDocument; actor?: Actor; alias?: string } = {}): Data {
    return {
      scene: token?.parent?.id ?? null,
      token: token?.id ?? null,
      actor: token?.actorId ?? actor?.id ?? null,
      alias: alias ?? (token ?? actor ?? game.user).name,
    };
  }

  static getWhisperRecipients(name: string): User[] {
    return game.users.filter((user) => (name.toUpperCase() === "GM" ? user.isGM : user.name === name));
  }

  get alias(): string {
    return this.speaker.alias ?? this.author?.name ?? "";
  }
  get isAuthor(): boolean {
    return this.author === game.user;
  }
  get isRoll(): boolean {
    return this.rolls.length > 0;
  }
  override get visible(): boolean {
    return this.isRoll || this.isAuthor || this._addressed();
  }
  get isContentVisible(): boolean {
    return this._addressed() || (this.isAuthor && !this.blind);
  }
  private _addressed(): boolean {
    return this.whisper.length === 0 || this.whisper.includes(game.userId);
  }

  override prepareDerivedData(): void {
    this.rolls = (this._source.rolls as string[]).map((json) => Roll.fromJSON(json));
  }

  override async _preCreate(data: Data, options: Operation, user: User): Promise<unknown> {
    if (isV14 && "rollMode" in options)
      console.error("The option rollMode is deprecated in v14: use messageMode.");
    const mode = options[MODE_OPTION];
    if (typeof mode === "string") this.updateSource(applyMode({}, mode));
    return super._preCreate(data, options, user);
  }

  /** Rolls render themselves unless the content has markup of its own. */
  async renderHTML(options: Data = {}): Promise<HTMLElement> {
    const model = this.system as { renderHTML?: (options: Data) => Promise<HTMLElement> };
    if (model.renderHTML) {
      const whole = await model.renderHTML(options);
      Hooks.callAll("renderChatMessageHTML", this, whole);
      return whole;
    }
    const isPrivate = !this.isContentVisible;
    const showsRolls =
      this.isRoll && (isPrivate || html(`<div>${this.content}</div>`).childElementCount === 0);
    const content = showsRolls
      ? (await Promise.all(this.rolls.map((roll) => roll.render({ isPrivate, message: this })))).join("")
      : this.content;
    const element = html(`<li class="chat-message message flexcol" data-message-id="${this.id}">
      <header class="message-header"><h4 class="message-sender">${escapeHTML(this.alias)}</h4><span class="flavor-text">${isPrivate ? "" : this.flavor}</span></header>
      <div class="message-content">${content}</div></li>`);
    Hooks.callAll("renderChatMessageHTML", this, element, {
      message: this.toObject(),
      user: game.user,
      author: this.author,
      alias: this.alias,
    });
    return element;
  }
}
