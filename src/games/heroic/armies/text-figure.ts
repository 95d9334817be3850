/** Reads a line as a figure: its count, name, options and price, in whatever order people type them. */
import type { ListedProfile, ProfileBook } from "../../../formats/armies/profile-book.ts";
import { asName, tidy } from "../../../formats/armies/spelling.ts";
import { readDecimal } from "../../../formats/decimal.ts";
import type { Tables } from "../rules/tables.ts";
import { isCrew } from "./companions.ts";
import { isMount, isMountName, isOnFoot, shippedMount } from "./mounts.ts";
import { HALF, LEAD_IN, NUMBERS, POINTS } from "./text-words.ts";
import { countedItem, isArmour, isHandWeapon, Wargear } from "./wargear.ts";

export interface TypedFigure {
  readonly name: string;
  readonly count: number | undefined;
  /** Its count has an x, which a number in a sentence has not. */
  readonly hasTimes: boolean;
  readonly options: string;
  readonly hasColon: boolean;
  /** The price of the whole line. */
  readonly points: number | undefined;
  /** That price has no unit, so it may be a count, as in "Guards (4)". */
  readonly isPriceBare: boolean;
  readonly isLeader: boolean;
  readonly kept: ListedProfile | undefined;
}

const EACH = String.raw`(?:each|ea\b|per model|l'uno|ciascuno|cada uno|c/u)`;
/** The price of one needs no unit. */
const BARE_EACH = new RegExp(String.raw`(?<=\d)(?= ?${EACH}(?!\p{L}| \p{L}))`, "iu");
const PRICE = new RegExp(
  String.raw`(?:[-–—=@,:] ?)?([([] ?)?(?<![\d.,])(\d{1,2}[,.]\d{3}|\d{1,6}(?:[.,]\d\d?)?) ?${POINTS}\.?( ?${EACH})?( ?[)\]])?`,
  "gi",
);
const BARE_PRICE = / ?(?:[([](\d{1,4})[)\]]|(?:[=@:,]| [-–—]) ?(\d{1,4})$|(?<= )(\d{2,3})$)/;
const LEADER =
  /(?:[([]|, | [-–—] |: ) ?(?:army )?(?:leader|general|warlord|hero|generale|comandante|capo|eroe|l[ií]der|h[eé]roe)(?: ?[)\]]|(?=,|$))|^led by:? |^(?:leader|general|hero|captain|eroe|capo|l[ií]der|h[eé]roe): ?/gi;
const FIRST_COUNT =
  /^(?:(\d{1,9}) ?(?:×|(?<=\d)x|x(?=[ ,]|\p{Lu})|X(?= ))(?:,| [-–—])?|[x×] ?(\d{1,9}) |\(?(\d{1,3})(?:[),]| [-–—])? (?=\p{L})) ?/u;
const NUMBER_WORD = new RegExp(
  String.raw`(?<=^|[,;(] ?| (?:and|e|y|[+&]) |^\p{L}+ )(?:${NUMBERS.flat().join("|")})(?= )`,
  "giu",
);
/** The price of one, where that of all follows it. */
const UNIT_PRICE = new RegExp(String.raw` ?@ ?[\d.,]{1,6} ?(?:${POINTS})?(?: each)?(?= ?= ?\d)`, "i");
const ON_FOOT = /,? (?:on foot|a pie(?:di)?)\b/i;
const LATE_COUNT = / [([]?(?:[xX×] ?(\d{1,9})|(\d{1,9})[x×](?=[)\]]|$))(?:[)\]]|(?=$|[ ,:]))/;
const WITH = String.raw`w/ ?|w\.? |(?:(?:armed|equipped) )?with |con `;
const SEPARATOR = new RegExp(
  String.raw`: ?| (?:${WITH}|[-–—+&] |(?:mounted on|on|riding|and|su|a|en) )| (?=without |senza |sin |no )|[,;] ?| ?[([]`,
  "gi",
);
/** These always end a name. The others do so only before something that is known. */
const FIRM = new RegExp(String.raw`^ (?:${WITH}|\+ )`, "i");
const LEADING_WITH = new RegExp(`^(?:${WITH})`, "i");
const NEXT_FIGURE = /(?:[,;]| [+&]| and| e| y| leading|(?<=\p{L}{3})) (?=\d{1,3} ?[x×]? \p{L})/gu;
const MAX_SEPARATORS = 8;
/** The name of an item is no longer than this. */
const LONGEST_ITEM = 60;
const MAX_PIECES = 20;

export class FigureReader {
  readonly #wargear: Wargear;

  constructor(
    private readonly tables: Tables,
    private readonly book: ProfileBook,
  ) {
    this.#wargear = new Wargear(tables);
  }

  /** Cuts a line such as "Captain, 5 Guards with spears" before each count that is of figures. */
  piecesOf(typed: string): string[] {
    const text = this.withDigits(typed).replace(LEAD_IN, (words, _, line: string) =>
      this.startsWithKept(countedItem(line.slice(words.length)).item) ? "" : words,
    );
    const cuts = [...text.matchAll(NEXT_FIGURE)].slice(0, MAX_PIECES).filter(({ index, 0: mark }) => {
      const [before, after] = [text.slice(0, index), text.slice(index + mark.length, index + LONGEST_ITEM)];
      const [item = ""] = countedItem(after).item.split(SEPARATOR, 1);
      const isInside = before.lastIndexOf("(") > before.lastIndexOf(")");
      const isOfName = /^\p{Lu}/u.test(item) || this.keptAs(item, true) !== undefined;
      // After a colon, or with only a space before it, a count is of figures only before a kept name.
      const isListed = (before.includes(":") || mark === " ") && !this.keptAs(item, true);
      if (mark === " " && /\b(with|con|on)$/i.test(before)) return false;
      return (
        isOfName &&
        !isInside &&
        !isListed &&
        !this.isKit(item) &&
        !/^(points?|pts|might|will|fate)\b/i.test(item)
      );
    });
    const starts = [0, ...cuts.map(({ index, 0: mark }) => index + mark.length)];
    return starts.map((start, place) => text.slice(start, cuts[place]?.index));
  }

  read(typed: string): TypedFigure {
    const line = this.withDigits(typed.replace(/^\| ?| ?\|$/g, "").replace(/ ?\| ?/g, ", "))
      .replace(UNIT_PRICE, "")
      .replace(BARE_EACH, " pts")
      .replace(ON_FOOT, (words, at: number, whole: string) =>
        this.keptAs(whole.slice(0, at).replace(FIRST_COUNT, "") + words, true) ? words : ", dismounted",
      );
    const unmarked = line.replace(LEADER, (mark, at: number) => {
      // In "Captain: Shield" the rank is the figure's name.
      const rest = line.slice(mark.length);
      if (at === 0 && /^\p{L}+: ?$/u.test(mark) && (rest === "" || this.startsWithKit(rest))) return mark;
      return /^[:([]/.test(mark) && !/[)\]]$/.test(mark) ? mark.charAt(0) : "";
    });
    const prices = [...unmarked.matchAll(PRICE)];
    // A bracket that holds more than the price stays.
    const unpriced = unmarked.replace(PRICE, (_, open = "", __, ___, close = "") =>
      open && close ? "" : `${open}${close}`,
    );
    const bare = prices.length === 0 && !this.book.find(unpriced) ? BARE_PRICE.exec(unpriced) : null;
    const text = tidy(bare ? unpriced.replace(BARE_PRICE, "") : unpriced);
    const counted = FIRST_COUNT.exec(text) ?? LATE_COUNT.exec(text);
    const digits = counted?.slice(1).find(Boolean);
    const count = digits === undefined ? undefined : Number(digits);
    const parts = this.split(
      counted ? text.replace(counted[0], "") : text,
      count !== undefined || bare !== null,
    );
    const figure = {
      ...parts,
      count,
      hasTimes: count !== undefined && !counted?.[3],
      isLeader: unmarked !== line,
      isPriceBare: bare !== null,
    };

    const total = prices.findLast((price) => !price[3] && price.index + price[0].length >= unmarked.length);
    const price = total ?? prices[0];
    const stated = readDecimal(
      (price?.[2] ?? bare?.slice(1).find(Boolean) ?? "").replace(/[,.](?=\d{3})/, ""),
    );
    return { ...figure, points: price?.[3] && stated !== undefined ? stated * (count ?? 1) : stated };
  }

  /** Whether the text is one thing that a figure carries, rides or is served by. */
  isKit(text: string): boolean {
    const item = countedItem(text).item.replace(/^(an?|the|un[oa]?) /i, "");
    const kept = this.book.find(item);
    if (kept) return isMount(kept, this.tables) || isCrew(item);
    const isNamed = (isMountName(item) && item.split(" ").length <= 2) || shippedMount(item) !== undefined;
    return (
      this.#wargear.find(item) !== undefined ||
      isNamed ||
      [isHandWeapon, isArmour, isCrew, isOnFoot].some((is) => is(item))
    );
  }

  /** Whether a list of options begins with kit. */
  startsWithKit(options: string): boolean {
    const [first = ""] = this.#wargear.itemsOf([plainOptions(options.slice(0, LONGEST_ITEM))]);
    return first !== "" && this.isKit(first);
  }

  hasKit(options: string): boolean {
    return this.#wargear.itemsOf([options]).some((item) => this.isKit(item));
  }

  /** "Four Guards" is a count only before a kept name, since "One Eye" may be a hero. */
  private withDigits(line: string): string {
    return line.replace(NUMBER_WORD, (word, at: number) => {
      const count = Math.max(...NUMBERS.map((words) => words.indexOf(word.toLowerCase()))) + 1;
      const rest = line.slice(at + word.length + 1);
      const isOfFigures =
        !this.startsWithKept(line.slice(at)) &&
        this.startsWithKept(rest) &&
        (at === 0 || !this.startsWithKit(rest));
      return isOfFigures || (at > 0 && startsWithWith(rest)) ? String(count) : word;
    });
  }

  private startsWithKept(text: string): boolean {
    const words = text.slice(0, LONGEST_ITEM).split(/[ ,;:(]+/, MAX_SEPARATORS);
    return words.some((_, last) => this.keptAs(words.slice(0, last + 1).join(" "), true));
  }

  private keptAs(name: string, mayBePlural: boolean): ListedProfile | undefined {
    return this.book.find(name) ?? (mayBePlural ? this.book.findPlural(name) : undefined);
  }

  private split(
    text: string,
    isCounted: boolean,
  ): Pick<TypedFigure, "name" | "options" | "kept" | "hasColon"> {
    const colon = text.lastIndexOf(":");
    const head = colon < 0 ? text : text.slice(0, colon);
    const marks = [...head.matchAll(SEPARATOR)].filter(({ index }) => index > 0).slice(0, MAX_SEPARATORS);
    const isKept = (end: number): boolean => this.keptAs(head.slice(0, end), isCounted) !== undefined;
    const ends = ({ index, 0: mark }: RegExpExecArray): boolean => {
      const after = head.slice(index + mark.length);
      const isRemark =
        HALF.test(after) ||
        (colon < 0 &&
          /[([–—-]| (on|riding) /.test(mark) &&
          (isCounted || isKept(index) || /^\d/.test(after)));
      const lacksKit =
        /^without /i.test(after) ||
        (/^(no|senza|sin) /i.test(after) && this.startsWithKit(after.replace(/^\S+ /, "")));
      const namesKept = isKept(index) && this.book.find(after.split(/[,;]/, 1)[0] ?? "") !== undefined;
      return FIRM.test(mark) || lacksKit || isRemark || namesKept || this.startsWithKit(after);
    };
    const mark = isKept(head.length)
      ? null
      : (marks.findLast((each) => isKept(each.index) && ends(each)) ?? marks.find(ends));
    // Kit may follow a kept name with nothing between them.
    const gap = [...head.matchAll(/ /g)]
      .slice(0, mark === null || (mark && isKept(mark.index)) ? 0 : MAX_SEPARATORS)
      .findLast(
        ({ index }) =>
          isKept(index) && this.startsWithKit(head.slice(index + 1)) && !/ (the|of) /.test(head.slice(index)),
      );
    const end = gap ?? mark;
    const typed = asName(head.slice(0, end?.index).replace(/(?<![ ,;(–—-])[ ,;(–—-]+$/, ""));
    const options = [
      end ? head.slice(end.index + end[0].length) : "",
      colon < 0 ? "" : text.slice(colon + 1),
    ];
    const kept = this.keptAs(typed, isCounted);
    const listed = options.map(plainOptions).filter(Boolean).join(", ");
    return {
      name: kept && !this.book.find(typed) ? kept.name : typed,
      // In Italian, "lance" are spears.
      options: end?.[0] === " con " ? listed.replace(/\blance\b/i, "spears") : listed,
      kept,
      hasColon: colon >= 0,
    };
  }
}

/** Options with commas between them, and without their prices or the brackets around them. */
export function plainOptions(text: string): string {
  const unpriced = tidy(text.replace(PRICE, "").replace(/[([]\+?\d+[)\]]/g, ""));
  const marked = unpriced
    .replace(LEADING_WITH, "")
    .replace(/\bw\/ ?/gi, "with ")
    .replace(/ (?:mounted on|on|riding) /gi, ", ");
  // A closed remark after an item, as in "Shield (Hero)", stays with it.
  const parts = marked
    .replace(/(?<=\S )\([^(),;/]*\)|[()[\]/]/g, (mark) => (mark.length > 1 ? mark : ","))
    .split(/[,;]/);
  return parts
    .map((part) => part.trim().replace(/^[-–—] |[.:]$/g, ""))
    .filter(Boolean)
    .join(", ");
}

/** What a line would be as a figure, if it is too long or too wordy to be taken apart. */
export function unreadFigure(text: string): TypedFigure {
  const none = { count: undefined, points: undefined, kept: undefined, options: "" };
  return {
    ...none,
    name: asName(text),
    hasTimes: false,
    hasColon: false,
    isLeader: false,
    isPriceBare: false,
  };
}

export function startsWithWith(text: string): boolean {
  return LEADING_WITH.test(text);
}
