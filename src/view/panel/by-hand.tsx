import type { VNode } from "preact";
import type { Figure } from "../../rules/battle/figure.ts";
import type { CommandOf } from "../../rules/commands/command.ts";
import { type CounterView, presentMarkers } from "../explain/markers.ts";
import { pictureScreen } from "../screens/picture.tsx";
import { useBattle } from "../session/use-battle.ts";
import type { Outcome } from "../ui/attempt.ts";
import { Button, Buttons } from "../ui/button.tsx";
import { Fold, Markup } from "../ui/layout.tsx";

/** The GM's last word on the selected figures. What is done to the first of a group is done to all of it. */
export function ByHand({ figure, others }: { figure: Figure; others: readonly Figure[] }): VNode | null {
  const here = useBattle();
  const { session, seat, words } = here;
  const { sender } = session;
  const markers = presentMarkers(words, here, figure);
  if (!markers.some(({ byHand }) => byHand)) return null;
  const whom = { figure: figure.id, ...(others.length > 0 && { others: others.map(({ id }) => id) }) };
  const set = (changes: CommandOf<"set">["changes"]): Promise<boolean> =>
    sender.send({ type: "set", ...whom, changes });
  // The window may outlast the battle in view, and another battle may have a figure with the same id.
  const setArt = async (art: string): Outcome => {
    if (session.seat === seat) await set({ art });
    return undefined;
  };
  return (
    <Fold class="sc-by-hand-tools" title={words.text("selection.byHand")}>
      <Buttons small>
        {markers
          .filter(({ byHand, counters }) => byHand && !counters)
          .map(({ id, on, svg, label }) => (
            <Button
              key={id}
              name="mark"
              value={id}
              pressed={on}
              onClick={() => sender.send({ type: "mark", ...whom, marker: id, on: !on })}
            >
              <Markup html={svg} />
              {label}
            </Button>
          ))}
        <Button name="hide" pressed={figure.hidden} onClick={() => set({ hidden: !figure.hidden })}>
          {words.text("selection.hidden")}
        </Button>
        <Button name="picture" onClick={() => session.show(pictureScreen(words.name(figure), setArt))}>
          {words.text("sheet.column.art")}
        </Button>
        <Button name="remove" onClick={() => set({ presence: "casualty" })}>
          {words.text("selection.remove")}
        </Button>
      </Buttons>
      {others.length === 0 &&
        markers
          .flatMap(({ counters = [] }) => counters)
          .map((counter) => <Counter key={counter.id} figure={figure} counter={counter} />)}
    </Fold>
  );
}

function Counter({
  figure,
  counter: { id, label, value, less, more },
}: {
  figure: Figure;
  counter: CounterView;
}): VNode {
  const { session, words } = useBattle();
  const step = (to: CounterView["less"], name: "less" | "more", sign: string): VNode => (
    <Button
      name={name}
      value={id}
      data-repeats
      aria-label={words.text(`selection.${name}`)}
      disabled={!to}
      onClick={() =>
        to && session.sender.send({ type: "mark", figure: figure.id, marker: id, value: to.value })
      }
    >
      {sign}
    </Button>
  );
  return (
    <div class="sc-counter sc-small" role="group" aria-label={label}>
      <span>{label}</span>
      {step(less, "less", "−")}
      <output>{value}</output>
      {step(more, "more", "+")}
    </div>
  );
}
