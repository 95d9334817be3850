import Handlebars from "handlebars/runtime";
import { expect, test } from "vitest";
import card from "./templates/card.hbs";

test("an imported template needs only the runtime, and keeps text as text", () => {
  expect(Handlebars.create().template(card)({ name: "<b>Ada</b>" })).toBe("<p>&lt;b&gt;Ada&lt;/b&gt;</p>");
});

test("a folder of templates can be imported at once, and used as partials", () => {
  const all = import.meta.glob<TemplateSpecification>("./templates/*.hbs", {
    eager: true,
    import: "default",
  });
  const handlebars = Handlebars.create();
  handlebars.registerPartial("card", handlebars.template(all["./templates/card.hbs"]!));
  expect(handlebars.template(all["./templates/log.hbs"]!)({ names: ["A", "B"] })).toBe("<p>A</p><p>B</p>");
});
