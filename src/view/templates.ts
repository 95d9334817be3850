import Handlebars from "handlebars/runtime";
import type { Values } from "../rules/phrase.ts";
import type { Words } from "./language/words.ts";

const SPECIFICATIONS = import.meta.glob<TemplateSpecification>(
  ["../../templates/**/*.hbs", "!**/foundry/**"],
  {
    eager: true,
    import: "default",
  },
);

/** Our own Handlebars, so that no helper or partial of ours meets Foundry's or a module's. */
const handlebars = Handlebars.create();

const templates = new Map(
  Object.entries(SPECIFICATIONS).map(([path, specification]) => [
    path.replace(/^.*templates\/|\.hbs$/g, ""),
    handlebars.template(specification),
  ]),
);
for (const [name, template] of templates) handlebars.registerPartial(name, template);

handlebars.registerHelper("t", (key: string, options: Handlebars.HelperOptions) =>
  (options.data as { words: Words }).words.text(key, options.hash as Values),
);

/** Renders `templates/<name>.hbs`. In a template, `{{t "key" blank=value}}` says something from `lang/`. */
export function render(words: Words, name: string, data: object = {}): string {
  const template = templates.get(name);
  if (!template) throw new RangeError(`There is no template "${name}".`);
  return template(data, { data: { words } });
}
