import type { Battle } from "../rules/battle/battle.ts";
import { findFigure } from "../rules/battle/forces.ts";
import type { Journal } from "../rules/battle/journal.ts";
import { explain, type Verdict } from "../rules/battle/refusal.ts";
import { lengthOf } from "../rules/geometry/path.ts";
import { phrase } from "../rules/phrase.ts";
import { type ForecastView, presentForecast } from "./forecast.ts";
import type { Hand } from "./hand.ts";
import type { Drag } from "./hand/drop.ts";
import { forecastOf, type Intent } from "./hand/intent.ts";
import { lengthOn } from "./length.ts";
import { Live } from "./live.ts";
import { type MarkerView, presentMarkers } from "./markers.ts";
import { render } from "./templates.ts";
import { castOf, type Words } from "./words.ts";

interface TipView {
  readonly title: string;
  readonly refusal?: string | undefined;
  readonly forecast?: ForecastView | undefined;
  readonly markers?: readonly MarkerView[];
  readonly footnotes?: readonly string[];
}

const FROM_POINTER = 22;

/** Shows, beside the pointer, what a drag or a click would do; and above the table, why the last one was refused. */
export function mountTip(element: HTMLElement, hand: Hand): () => void {
  const { words } = hand.host;
  const page = element.ownerDocument;
  const tip = new Live(element.appendChild(page.createElement("div")), () =>
    render(words, "tip", { tip: presentTip(hand) }),
  );
  const notice = new Live(
    element.appendChild(page.createElement("div")),
    () => render(words, "notice", presentNotice(hand)),
    {
      accept: ({ index }) => {
        const offer = hand.notice?.offers[Number(index)];
        return offer && hand.send(offer.command);
      },
      dismiss: () => hand.cancel(),
    },
  );
  tip.element.classList.add("sc-tip-holder");
  notice.element.classList.add("sc-notice-holder");
  notice.element.setAttribute("role", "alert");

  let pointer = { x: 0, y: 0 };
  const keepBesidePointer = (): void => {
    if (!tip.element.firstElementChild) return;
    const { offsetWidth: width, offsetHeight: height } = tip.element;
    const { clientWidth, clientHeight } = page.documentElement;
    const x =
      pointer.x + FROM_POINTER + width < clientWidth
        ? pointer.x + FROM_POINTER
        : pointer.x - FROM_POINTER - width;
    const y = Math.min(pointer.y + FROM_POINTER, clientHeight - height - 4);
    tip.element.style.translate = `${Math.max(0, x)}px ${y}px`;
  };
  const follow = ({ clientX: x, clientY: y, target }: PointerEvent): void => {
    // It speaks of the table, and would only cover a panel or a window.
    tip.element.hidden = (target as Element).tagName !== "CANVAS";
    pointer = { x, y };
    keepBesidePointer();
  };
  page.addEventListener("pointermove", follow, { capture: true, passive: true });

  const stop = hand.watch(() => {
    tip.refresh();
    notice.refresh();
    keepBesidePointer();
  });
  return () => {
    stop();
    page.removeEventListener("pointermove", follow, { capture: true });
    element.replaceChildren();
  };
}

function presentNotice({ notice, battle, host: { words } }: Hand): object {
  const cast = battle && castOf(battle);
  return {
    message: notice && words.say(notice.message, cast),
    offers: notice?.offers.map(({ label }) => words.say(label, cast)),
  };
}

function presentTip(hand: Hand): TipView | undefined {
  const { seat, words } = hand.host;
  if (hand.tool) return { title: hand.tool.hint() };
  if (!seat) return undefined;
  if (hand.dragging) return presentDrag(words, seat.journal, hand.dragging);

  const { battle } = seat.journal;
  const figure = hand.pointedAt === undefined ? undefined : findFigure(battle, hand.pointedAt);
  if (!figure || !hand.sees(figure) || hand.notice) return undefined;
  const [intent, ...others] = hand.intentsOn(figure.id);
  const markers = presentMarkers(words, seat.journal, figure).filter(({ on }) => on);
  return intent
    ? { ...presentIntent(words, seat.journal, intent, others), markers }
    : { title: words.name(figure), markers };
}

function presentDrag(
  words: Words,
  { battle, ruleset }: Journal,
  { command, moves }: Drag,
): TipView | undefined {
  const [move] = moves;
  if (!move) return undefined;
  if (command.type === "act") return { title: words.text(`action.${command.action}.name`) };
  if (command.type !== "move") return { title: words.say(lengthOn(battle.table, lengthOf(move.path))) };

  const { used, allowance, gait, difficult, refusal } = move;
  const stuck = moves.filter((each) => each.refusal).length;
  return {
    title: words.say(
      ruleset.map?.describe(battle, move) ??
        phrase("tip.move", { gait: phrase(`gait.${gait}`), used, allowance }),
    ),
    refusal: objection(words, battle, move),
    forecast: refusal
      ? undefined
      : presentForecast(words, castOf(battle), ruleset.movement.forecast(battle, move)),
    footnotes: [
      ...(refusal || ruleset.map || used > allowance + 0.05
        ? []
        : [words.text("tip.left", { left: Math.max(0, allowance - used) })]),
      ...(difficult ? [words.text("tip.difficult")] : []),
      ...(stuck > 0 && moves.length > 1 ? [words.text("tip.stuck", { stuck, all: moves.length })] : []),
    ],
  };
}

function presentIntent(
  words: Words,
  { battle }: Journal,
  intent: Intent,
  others: readonly Intent[],
): TipView {
  const { action, target, able, refusal } = intent;
  const alternatives = others.flatMap((other) => {
    const chance = forecastOf(battle, other)?.odds[0]?.chance;
    return chance === undefined
      ? []
      : words.text("tip.alternative", {
          action: phrase(`action.${other.action.id}.name`),
          chance: { chance },
        });
  });
  return {
    title: words.text("tip.action", {
      action: phrase(`action.${action.id}.name`),
      target: target ? words.name(target) : "",
    }),
    refusal: objection(words, battle, { refusal, waived: able[0]?.waived ?? [] }),
    forecast: presentForecast(words, castOf(battle), forecastOf(battle, intent)),
    footnotes: refusal
      ? []
      : [
          ...alternatives,
          able.length > 1 ? words.text("tip.clickForGroup", { count: able.length }) : words.text("tip.click"),
        ],
  };
}

function objection(words: Words, battle: Battle, { refusal, waived }: Verdict): string | undefined {
  const shown = refusal ?? (battle.settings.enforcement === "warn" ? waived[0] : undefined);
  return shown && words.say(explain(shown), castOf(battle));
}
