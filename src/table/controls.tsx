import type { VNode } from "preact";
import type { Screen } from "../view/screen.ts";
import { useWords } from "../view/ui/words.ts";

const CONTROLS = [
  "select",
  "group",
  "waypoint",
  "pan",
  "next",
  "thing",
  "arrows",
  "formation",
  "wheel",
  "cursor",
  "panel",
  "turn",
  "tape",
  "undo",
  "cancel",
];

/** Lists what the mouse, touch and the keys do. */
export function controlsScreen(): Screen {
  return { id: "controls", title: "table.help", width: 600, content: <Controls /> };
}

function Controls(): VNode {
  const words = useWords();
  return (
    <ul class="sc-rows">
      {CONTROLS.map((id) => (
        <li key={id}>
          <span>{words.text(`controls.${id}.what`)}</span>
          <b>{words.text(`controls.${id}.how`)}</b>
        </li>
      ))}
    </ul>
  );
}
