import Handlebars from "handlebars";
import type { Data } from "../../plain.ts";
import { busy } from "../connection.ts";
import type { DataField } from "../data/field.ts";
import { i18n } from "../localization.ts";
import { isEmpty } from "../objects.ts";
import { session } from "../session.ts";
import { unmodelled } from "../strict.ts";
import { attributes, selectOptions } from "./inputs.ts";

const CORE_TEMPLATES: Record<string, string> = {
  "templates/dice/roll.hbs": `<div class="dice-roll">{{flavor}}<div class="dice-formula">{{formula}}</div>{{{tooltip}}}<h4 class="dice-total">{{total}}</h4></div>`,
  "templates/generic/tab-navigation.hbs": `<nav class="sheet-tabs tabs">{{#each tabs}}<a class="{{cssClass}}" data-action="tab" data-group="{{group}}" data-tab="{{id}}">{{localize label}}</a>{{/each}}</nav>`,
  "templates/generic/form-footer.hbs": `<footer class="form-footer">{{#each buttons}}<button type="{{type}}" {{#if action}}data-action="{{action}}"{{/if}}>{{localize label}}</button>{{/each}}</footer>`,
  "templates/hud/waypoint-label.hbs": `<div class="waypoint-label {{cssClass}}"><span class="total-measurement">{{cost.total}} {{cost.units}}</span></div>`,
  "templates/sidebar/tabs/combat/header.hbs": `<header class="combat-tracker-header">{{#if combat}}Round {{combat.round}}{{else}}No encounter{{/if}}</header>`,
  "templates/sidebar/tabs/combat/tracker.hbs": `<ol class="combat-tracker">{{#each turns}}<li data-combatant-id="{{id}}">{{name}}</li>{{/each}}</ol>`,
  "templates/sidebar/tabs/combat/footer.hbs": `<nav class="combat-controls"></nav>`,
};

async function sourceOf(path: string): Promise<string> {
  if (!path.startsWith(`systems/${session.manifest.id}/`))
    return CORE_TEMPLATES[path] ?? unmodelled(`the template ${path}`);
  if (!/\.(hbs|handlebars|html)$/.test(path)) throw new Error(`${path} is not a template file.`);
  const response = await fetch(path);
  if (!response.ok) throw new Error(`The template ${path} does not exist.`);
  return response.text();
}

/** A loaded template is also a partial, under its path or the id given. */
export async function getTemplate(path: string, id = path): Promise<Handlebars.TemplateDelegate> {
  if (!(id in Handlebars.partials))
    Handlebars.registerPartial(id, Handlebars.compile(await busy(sourceOf(path)), { preventIndent: true }));
  return Handlebars.partials[id] as Handlebars.TemplateDelegate;
}

export function loadTemplates(
  paths: string[] | Record<string, string>,
): Promise<Handlebars.TemplateDelegate[]> {
  return Promise.all(
    Object.entries(paths).map(([id, path]) => getTemplate(path, Array.isArray(paths) ? path : id)),
  );
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  return (await getTemplate(path))(data, {
    allowProtoMethodsByDefault: true,
    allowProtoPropertiesByDefault: true,
  });
}

interface Call {
  hash: Data;
}
const safe = (markup: string): Handlebars.SafeString => new Handlebars.SafeString(markup);

Handlebars.registerHelper({
  localize: (key: unknown, { hash }: Call) =>
    isEmpty(hash) ? i18n.localize(String(key)) : i18n.format(String(key), hash),
  selectOptions: (choices: object, { hash }: Call) => safe(selectOptions(choices, hash)),
  formInput: (field: DataField, { hash }: Call) => safe(field.toInput(hash).outerHTML),
  formGroup: (field: DataField, { hash }: Call) =>
    safe(field.toFormGroup(hash, { ...hash, classes: undefined }).outerHTML),
  numberInput: (value: unknown, { hash }: Call) =>
    safe(`<input type="number" ${attributes({ ...hash, value })}>`),
  numberFormat: (value: number, { hash }: Call) =>
    (hash.sign && value >= 0 ? "+" : "") + Number(value).toFixed(Number(hash.decimals ?? 0)),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  concat: (...parts: unknown[]) => safe(parts.slice(0, -1).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  object: ({ hash }: Call) => hash,
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  lte: (a: number, b: number) => a <= b,
  gte: (a: number, b: number) => a >= b,
  not: (value: unknown) => !value,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
} as Handlebars.HelperDeclareSpec);
