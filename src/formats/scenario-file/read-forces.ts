/** Makes a file's squads into figures on the table. */
import type { Battle, Squad } from "../../rules/battle/battle.ts";
import type { Figure, Troop } from "../../rules/battle/figure.ts";
import { drawUp, newSquad, type Recruit } from "../../rules/battle/muster.ts";
import { type Phrase, phrase } from "../../rules/phrase.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import { withRulesAdded } from "../../rules/special/special-rule.ts";
import type { ValueFault } from "../../rules/value-faults.ts";
import { checkCount } from "../limits.ts";
import { carriedBy, inState } from "./figure-state.ts";
import type { Member, ScenarioFile, SquadInFile } from "./schema.ts";

type Path = ValueFault["path"];
type Listed = Recruit & { readonly member: Member };

interface Forces extends Pick<Battle, "squads" | "figures"> {
  readonly faults: readonly ValueFault[];
}

/** `bare` is the file's battle without its squads. */
export function forcesIn(ruleset: Ruleset, bare: Battle, file: ScenarioFile): Forces {
  const members = file.squads.flatMap((squad) => squad.members);
  checkCount(
    members.reduce((sum, { count, at }) => sum + (at?.length ?? count), 0),
    "figures",
  );
  const types = { ...ruleset.troops(ruleset.tables), ...ruleset.troops(bare.tables) };
  const musters = file.squads.map((squad) => ({
    ...squad,
    recruits: squad.members.flatMap((member) => recruitsOf(member, troopOf(member, types))),
  }));
  const drawn = drawUp(ruleset, bare, musters).map(({ muster, recruits }) => {
    const figures = recruits.flatMap(({ recruit, figures }) => inMembersState(recruit, figures));
    return { squad: squadOf(muster, figures), figures };
  });
  const figures = drawn.flatMap((each) => each.figures);
  return {
    squads: drawn.map(({ squad }) => squad),
    figures: inOrder(figures, file.order),
    faults: [...faultsOf(file, types, new Set(figures.map(({ id }) => id)))],
  };
}

function troopOf(
  { troop: given, name, onFoot, rules }: Member,
  types: Record<string, Troop>,
): Troop | undefined {
  const troop = typeof given !== "string" ? given : Object.hasOwn(types, given) ? types[given] : undefined;
  return (
    troop && {
      ...troop,
      name: name ?? troop.name,
      mount: onFoot ? undefined : troop.mount,
      rules: typeof given === "string" ? withRulesAdded(troop.rules, rules) : (rules ?? troop.rules),
    }
  );
}

function recruitsOf(member: Member, troop: Troop | undefined): Listed[] {
  const spots = member.at ?? Array.from({ length: member.count }, () => undefined);
  return troop ? spots.map((at) => ({ member, troop, id: member.id, at })) : [];
}

function inMembersState({ member, troop }: Listed, [fresh, ...carried]: readonly Figure[]): Figure[] {
  if (!fresh) return [];
  const { mount, crew = [], at: _, ...state } = member;
  const bearer = inState(fresh, state);
  const states = troop.mount ? [mount, ...crew] : crew;
  return [bearer, ...carried.map((each, index) => inState(carriedBy(bearer, each), states[index]))];
}

function squadOf(given: SquadInFile, figures: readonly Figure[]): Squad {
  const usual = newSquad(given, figures);
  const {
    leader = usual.leader,
    strength = usual.strength,
    computer = usual.computer,
    level = usual.level,
  } = given;
  return {
    ...usual,
    leader,
    strength,
    computer,
    level,
    ...(given.arrivesBy && { arrivesBy: given.arrivesBy }),
  };
}

/** Those that the order does not name come last. */
function inOrder(figures: readonly Figure[], order: readonly string[] = []): Figure[] {
  const places = new Map(order.map((id, place) => [id, place]));
  const placeOf = ({ id }: Figure): number => places.get(id) ?? order.length;
  return figures.toSorted((a, b) => placeOf(a) - placeOf(b));
}

/** What the squads name, and the file does not have. */
function* faultsOf(
  file: ScenarioFile,
  types: Record<string, Troop>,
  figures: ReadonlySet<string>,
): Iterable<ValueFault> {
  const sides = file.sides.map(({ id }) => id);
  const fault = (path: Path, why: Phrase): ValueFault => ({ path, why, isLimit: false });
  const choice = (ids: readonly string[]): Phrase =>
    phrase("tableFault.notAChoice", { choices: ids.join(", ") });
  const missing = (path: Path, id: string | null | undefined): ValueFault[] =>
    id && !figures.has(id) ? [fault(path, phrase("unreadable.missingId", { id }))] : [];

  for (const [place, squad] of file.squads.entries()) {
    if (!sides.includes(squad.side)) yield fault(["squads", place, "side"], choice(sides));
    yield* missing(["squads", place, "leader"], squad.leader);
    for (const [row, member] of squad.members.entries()) {
      const path = ["squads", place, "members", row];
      const { mount, crew = [] } = member;
      const troop = troopOf(member, types);
      if (!troop) yield fault([...path, "troop"], choice(Object.keys(types)));
      else if (mount && !troop.mount) yield fault([...path, "mount"], phrase("unreadable.notInTroop"));
      else if (crew.length > (troop.crew?.length ?? 0))
        yield fault([...path, "crew"], phrase("unreadable.notInTroop"));
      if (member.presence === "joined" && !member.joinedTo)
        yield fault([...path, "presence"], phrase("unreadable.joinedToNobody"));

      const states = [
        { state: member, within: path },
        { state: mount, within: [...path, "mount"] },
        ...crew.map((state, seat) => ({ state, within: [...path, "crew", seat] })),
      ];
      for (const { state, within } of states) {
        yield* missing([...within, "joinedTo"], state?.joinedTo);
        if (state?.seenBy?.some((side) => !sides.includes(side)))
          yield fault([...within, "seenBy"], choice(sides));
      }
    }
  }
}
