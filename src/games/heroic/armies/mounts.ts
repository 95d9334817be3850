/** Tells what can be ridden. No list marks its mounts, so they are known by their numbers and names. */
import type { ListedProfile, ProfileBook, StatValues } from "../../../formats/armies/profile-book.ts";
import { spelling } from "../../../formats/armies/spelling.ts";
import { vocabularyOf } from "../../../formats/armies/vocabulary.ts";
import { heroic } from "../rules/ruleset.ts";
import type { Tables } from "../rules/tables.ts";
import { inchesToCm } from "./inches.ts";
import { exchangesIn, isArmour, isHandWeapon, withoutRemark } from "./wargear.ts";

interface Candidate {
  readonly name: string;
  readonly stats: StatValues;
}

const MOUNT =
  /\b(war)?(horse|pony|ponies|steed|boar|warg|wolf|wolves|goat|(?<!(battering|siege) )ram|camel|elk|chariot|cavall[oi]|destrier[oi]|lupo|caballo|corcel|lobo)s?$|^(cavallo|destriero|caballo|corcel) /i;
/** These are ridden only by a figure that takes one as an option, and are otherwise figures. */
const BEAST = /\b(ox|bull|mule|donkey|stag|bear|yak|beast|mount|charger|mare|stallion|cart|sleigh)$/i;
/** People and animals that go beside a figure, however fast they are. */
const COMPANION =
  /\b(crew|drover|driver|handler|herder|rider|runner|scout|warrior|guard|archer|bearer|hound|dog|mastiff|hawk|falcon|raven|swarm)s?$|(man|men)$/i;

const INCHES_ON_FOOT = 6;

const SHIPPED = vocabularyOf(
  Object.fromEntries(Object.entries(heroic.tables.troops).filter(([, { kind }]) => kind === "mount")),
);

/** The id of the shipped mount that has this name in one of our languages. */
export function shippedMount(name: string): string | undefined {
  return SHIPPED.find(withoutRemark(name));
}

export function isMountName(name: string): boolean {
  return MOUNT.test(withoutRemark(name)) || shippedMount(name) !== undefined;
}

/** Whether an option takes a figure's mount away. A list's items lose their "a", so "a piedi" is "piedi". */
export function isOnFoot(item: string): boolean {
  const lacked = /^(?:no|without|senza|sin) (?:an? )?(.+)$/i.exec(item)?.[1];
  return lacked === undefined
    ? /^(on foot|(a )?pie(di)?|(dis|un)mounted|appiedat[oi]|desmontados?)$/i.test(item)
    : isMountName(lacked) || /^(mounts?|cavalcatura|montura)$/i.test(lacked);
}

export function isPlainHorse(name: string): boolean {
  return /^(horses?|cavall[oi]|caballos?)$/i.test(name);
}

/** A list need not be in the language of its profiles. */
export function keptHorse(book: ProfileBook): ListedProfile | undefined {
  return book.find("horse") ?? book.find("cavallo") ?? book.find("caballo");
}

/** A mount moves, and is no hero. Unless it is named as an animal, it outruns a walker or strikes no blows. */
export function isMount({ name, stats }: Candidate, tables: Tables): boolean {
  const { move, attacks, might = 0, will = 0, fate = 0 } = stats;
  // A famous horse may have Will or Fate, but no Might.
  const isHero = might > 0 || (will + fate > 0 && attacks !== 0 && !isMountName(name));
  if (move === 0 || isHero) return false;
  if (isMountName(name)) return true;
  if (move === undefined || COMPANION.test(withoutRemark(name))) return false;
  return BEAST.test(withoutRemark(name)) || attacks === 0 || move > inchesToCm(INCHES_ON_FOOT, tables);
}

/** Whatever takes a mount's place is one too, though nothing else is known of it. */
export function replacesMount(item: string, options: readonly string[]): boolean {
  const isExchanged = exchangesIn(options).some(
    ({ given, taken }) => isMountName(given) && taken.endsWith(item),
  );
  return isExchanged && !isArmour(item) && !isHandWeapon(item);
}

/** An engine or an animal rides nothing. */
export function canRide({ name, stats }: Candidate): boolean {
  const isPerson = (stats.might ?? 0) > 0 || / (with|on) /i.test(name);
  return stats.move !== 0 && (isPerson || !(isMountName(name) || BEAST.test(name)));
}

/** The later of two mounts, unless the earlier is a better kind of it, as an armoured horse is of a horse. */
export function upgraded<Mount extends Candidate>(earlier: Mount | undefined, later: Mount): Mount {
  return earlier && spelling(earlier.name).includes(spelling(later.name)) ? earlier : later;
}

/** Several riders are "on horses", and each has one. */
export function singular(animal: string): string {
  return animal.replace(/ies$/, "y").replace(/ves$/, "f").replace(/s$/, "");
}
