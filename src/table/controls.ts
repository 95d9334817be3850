import type { HostWindow } from "../view/host.ts";
import { render } from "../view/html/templates.ts";
import type { Words } from "../view/language/words.ts";

const CONTROLS = [
  "select",
  "group",
  "waypoint",
  "pan",
  "next",
  "arrows",
  "cursor",
  "panel",
  "turn",
  "tape",
  "undo",
  "cancel",
];

export function controlsScreen(words: Words): HostWindow {
  const controls = CONTROLS.map((id) => ({
    how: words.text(`controls.${id}.how`),
    what: words.text(`controls.${id}.what`),
  }));
  return {
    id: "controls",
    title: words.text("table.help"),
    width: 600,
    mount(element) {
      element.innerHTML = render(words, "table/controls", { controls });
      return () => undefined;
    },
  };
}
