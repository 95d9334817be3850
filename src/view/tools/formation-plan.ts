/** What letting go of a formation's stroke would do, and what the tip says of it. */
import { type Figure, isOnTable } from "../../rules/battle/figure.ts";
import { sideOf } from "../../rules/battle/forces.ts";
import { judgeMove } from "../../rules/commands/move.ts";
import { explain } from "../../rules/commands/refusal.ts";
import type { Posting } from "../../rules/geometry/formations/assignment.ts";
import type { Stroke } from "../../rules/geometry/formations/places.ts";
import { contains } from "../../rules/geometry/polygon.ts";
import { type Phrase, phrase } from "../../rules/phrase.ts";
import type { Drag } from "../gestures/drop.ts";
import { deploy, type ZoneOf } from "../gestures/formations/deploy.ts";
import { type Layout, layoutOf, type Shape } from "../gestures/formations/layout.ts";
import { march, reachAt } from "../gestures/formations/march.ts";
import { type Outcome, outcomeOf } from "../gestures/formations/outcome.ts";
import { namesOf } from "../language/words.ts";
import { isPlacing, moveOptionsIn } from "../session/pointer/dragging.ts";
import type { Session } from "../session/session.ts";
import { groupNotes } from "../tip/present.ts";

export interface FormationPlan extends Outcome {
  readonly figures: readonly Figure[];
  readonly postings: readonly Posting<Figure>[];
  readonly drag: Drag;
  /** A faster gait at which more would arrive. */
  readonly faster?: { readonly gait: string; readonly count: number } | undefined;
}

export function layOut(
  session: Session,
  shape: Shape,
  stroke: Stroke,
  gait = session.selection.gait.value,
): Layout | undefined {
  const { view, selection } = session;
  if (!view) return undefined;
  const [{ battle }, options, isFree] = [view, { ...moveOptionsIn(session, view), gait }, isPlacing(session)];
  const reach = (figure: Figure): number => (isFree ? Infinity : reachAt(battle, figure, options));
  const all = selection.figures.filter(isOnTable);
  const shooters = all.filter((figure) => (view.ruleset.firing?.range(battle, figure) ?? 0) > 0);
  const figures = shape === "loopholes" && shooters.length > 0 ? shooters : all;
  return layoutOf({ battle, movement: view.ruleset.movement, shape, stroke, figures, reach });
}

export function planFormation(
  session: Session,
  layout: Layout,
  gait = session.selection.gait.value,
): FormationPlan | undefined {
  const { view, seat, selection, options } = session;
  if (!view || !seat) return undefined;
  const { battle } = view;
  // The GM may have put a figure outside its zone on purpose.
  const zoneOf: ZoneOf = ({ side, at }) => {
    const zone = battle.stage === "setUp" ? sideOf(battle, side).deployment : null;
    return zone && seat.sender.gm && (options.freeMoves.value || !contains(zone, at)) ? null : zone;
  };
  const figures = selection.figures.filter(isOnTable);
  let best: FormationPlan | undefined;
  for (const postings of layout.postings()) {
    const drag = isPlacing(session)
      ? deploy(battle, postings, zoneOf)
      : march(battle, postings, { ...moveOptionsIn(session, view), gait });
    const plan = { figures, postings, drag, ...outcomeOf(view, figures, postings, drag) };
    if (plan.arriving.size === postings.length) return plan;
    if (!best || plan.arriving.size > best.arriving.size) best = plan;
  }
  return best;
}

/** Adds the faster gait that would bring the most to their places, if any brings more. */
export function withFasterGait(
  session: Session,
  shape: Shape,
  stroke: Stroke,
  plan: FormationPlan,
): FormationPlan {
  const { view } = session;
  if (!view || isPlacing(session) || plan.arriving.size === plan.postings.length) return plan;
  const options = moveOptionsIn(session, view);
  const gaits = plan.figures.flatMap((figure) => {
    const now = reachAt(view.battle, figure, options);
    return view.ruleset.movement.reach(view.battle, figure).filter(({ left }) => left > now);
  });
  let faster: FormationPlan["faster"];
  for (const gait of new Set(gaits.sort((a, b) => a.left - b.left).map((each) => each.gait))) {
    const layout = layOut(session, shape, stroke, gait);
    const count = (layout && planFormation(session, layout, gait))?.arriving.size ?? 0;
    if (count > (faster?.count ?? plan.arriving.size)) faster = { gait, count };
    if (count === plan.postings.length) break;
  }
  return { ...plan, faster };
}

export function whyNoneGoes(
  session: Session,
  shape: Shape,
  { figures, postings, drag, arriving }: FormationPlan,
): Phrase | undefined {
  const { view, selection } = session;
  if (!view || (drag.command.type === "move" ? drag.command.moves : drag.moves).length > 0) return undefined;
  if (postings.length > 0 && arriving.size === postings.length) return phrase("formation.inPlace");
  const options = moveOptionsIn(session, view);
  const mayMove = isPlacing(session) || figures.some((figure) => reachAt(view.battle, figure, options) > 0);
  if (mayMove && postings.length === 0)
    return shape === "wall" ? phrase("formation.noWall") : phrase("formation.noLoopholes");

  const stuck = postings.find(({ figure }) => !arriving.has(figure.id));
  const figure = stuck?.figure ?? figures[0];
  const move = figure && { figure: figure.id, through: [stuck?.place.at ?? figure.at] };
  const [objection] = move ? judgeMove(view.ruleset, view.battle, move, selection.gait.value).objections : [];
  return objection ? explain(objection) : phrase("formation.noneCanGo");
}

export function formationNotes(session: Session, shape: Shape, plan: FormationPlan): string[] {
  const {
    view,
    host: { words },
  } = session;
  if (!view) return [];
  const { figures, drag, arriving, setOff, faster, fire } = plan;
  const why = whyNoneGoes(session, shape, plan);
  const all = figures.length;
  const isMove = drag.command.type === "move";
  return [
    ...(why ? [words.say(why, namesOf(view.battle))] : []),
    words.text("formation.arrive", { count: arriving.size, all }),
    ...(isMove && setOff > 0 ? [words.text("formation.partWay", { count: setOff })] : []),
    ...(faster
      ? [words.text("formation.faster", { gait: phrase(`gait.${faster.gait}`), count: faster.count, all })]
      : []),
    ...(fire
      ? [
          words.text(fire.atEnemies ? "formation.fireAtEnemy" : "formation.fireAhead", {
            count: fire.clear,
            all,
          }),
        ]
      : []),
    ...(fire && isMove && fire.now < fire.clear
      ? [words.text("formation.fireNow", { count: fire.now })]
      : []),
    ...(isMove ? groupNotes(words, view, drag) : []),
  ];
}
