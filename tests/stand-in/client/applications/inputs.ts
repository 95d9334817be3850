import type { Data } from "../../plain.ts";
import type { DataField } from "../data/field.ts";
import { i18n } from "../localization.ts";
import { escapeHTML, lineage } from "../objects.ts";
import { unmodelled } from "../strict.ts";
import { html } from "./markup.ts";

const words = (text: unknown, localize: unknown): string =>
  escapeHTML(localize ? i18n.localize(String(text)) : text);

export function attributes(values: Data): string {
  const given = Object.entries(values).filter(
    ([, value]) => value !== undefined && value !== null && value !== false,
  );
  return given.map(([name, value]) => (value === true ? name : `${name}="${escapeHTML(value)}"`)).join(" ");
}

/** An array of plain values is keyed by position, as in Foundry. */
export function selectOptions(
  choices: object,
  { selected, blank, localize, valueAttr = "value", labelAttr = "label" }: Data,
): string {
  const chosen = [selected instanceof Set ? [...selected] : selected].flat().map(String);
  const options = Object.entries(choices).map(([key, choice]: [string, unknown]) => {
    const entry = (typeof choice === "object" ? choice : {}) as Data;
    const value = String(entry[String(valueAttr)] ?? key);
    return `<option ${attributes({ value, selected: chosen.includes(value) })}>${words(entry[String(labelAttr)] ?? choice, localize)}</option>`;
  });
  return (
    (typeof blank === "string" ? `<option value="">${words(blank, localize)}</option>` : "") +
    options.join("")
  );
}

export function formInput(field: DataField, config: Data): HTMLElement {
  const is = (name: string): boolean => lineage(field.constructor).some((type) => type.name === name);
  const {
    name = field.fieldPath,
    value = field.getInitialValue({}),
    id,
    disabled,
    readonly,
    placeholder,
    classes,
  } = config;
  const common = attributes({ name, id, disabled, readonly, placeholder, class: classes });
  const given = config.options ?? config.choices ?? field.choices;
  const choices: unknown = typeof given === "function" ? (given as () => unknown)() : given;

  if (choices) {
    const listed = Array.isArray(choices)
      ? choices.map((entry: unknown) => (typeof entry === "object" ? entry : { value: entry, label: entry }))
      : choices;
    const blank =
      config.blank ?? (!field.required || field.nullable || Reflect.get(field, "blank") ? "" : undefined);
    const type = attributes({ "data-dtype": is("NumberField") && "Number" });
    return html(
      `<select ${common} ${type}>${selectOptions(listed, { ...config, blank, selected: value })}</select>`,
    );
  }
  if (is("BooleanField"))
    return html(`<input type="checkbox" ${common} ${attributes({ checked: Boolean(value) })}>`);
  if (is("NumberField")) {
    const { min, max, integer, step = integer ? 1 : "any" } = { ...field.options, ...config };
    return html(`<input type="number" ${common} ${attributes({ value, min, max, step })}>`);
  }
  if (is("HTMLField") || config.elementType === "textarea")
    return html(`<textarea ${common}>${escapeHTML(value ?? "")}</textarea>`);
  return is("StringField")
    ? html(`<input type="text" ${common} ${attributes({ value })}>`)
    : unmodelled(`an input for a ${field.constructor.name}`);
}

export function formGroup(field: DataField, config: Data, input: HTMLElement): HTMLElement {
  const { label = field.label || field.fieldPath, hint = field.hint, units, localize, rootId } = config;
  if (rootId && !input.id) input.id = `${String(rootId)}-${input.getAttribute("name") ?? ""}`;
  const suffix = units ? ` <span class="units">(${words(units, true)})</span>` : "";
  return html(`<div class="form-group"><label ${attributes({ for: input.id || undefined })}>${words(label, localize)}${suffix}</label>
    <div class="form-fields">${input.outerHTML}</div>${hint ? `<p class="hint">${words(hint, localize)}</p>` : ""}</div>`);
}

export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    super(form);
    for (const input of form.querySelectorAll<HTMLInputElement>(
      ":is(input, select, textarea)[name]:not(:disabled, [readonly])",
    )) {
      if (input.type === "radio" && !input.checked) continue;
      const value = valueOf(input);
      const repeated = input.type !== "radio" && form.elements.namedItem(input.name) instanceof RadioNodeList;
      this.object[input.name] = repeated ? [...((this.object[input.name] ?? []) as unknown[]), value] : value;
    }
  }
}

function valueOf(input: HTMLInputElement | HTMLSelectElement): unknown {
  if (input instanceof HTMLSelectElement && input.multiple)
    return Array.from(input.selectedOptions, ({ value }) => value);
  if (input.type === "checkbox")
    return input.hasAttribute("value") ? (input.checked ? input.value : null) : input.checked;
  if (input.dataset.dtype === "Boolean") return input.value === "true";
  if (input.dataset.dtype !== "Number" && !["number", "range"].includes(input.type)) return input.value;
  return input.value === "" ? null : Number(input.value);
}
