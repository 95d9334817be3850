/** The words that mark the lines of a list that are no figures, in English, Italian and Spanish. */

export const POINTS = String.raw`(?:points?|pts?|punti|puntos|ptos?|p)\b`;

const ORDINAL =
  "\\d{1,3}(?:st|nd|rd|th|[aª°º])?|first|second|third|fourth|fifth|sixth|prim(?:er)?a|se[cg][ou]nda|ter(?:z|cer)a|[qc]uarta";
const NUMERAL = "\\d{1,3}|[ivx]{1,4}|[a-f]|one|two|three|four|five|six|seven|eight|uno|due|dos|tres?";
export const WARBAND = new RegExp(
  String.raw`^(?:(?:${ORDINAL}) )?(?:war ?band|wb|(?:banda|partida)(?: d[aie] guerra)?|squadr?a?|escuadra|group|grupp?o)(?: ?(?:#|n[.°º] ?)?(?:${NUMERAL})\b| ?(?=$|[:([–—-]))[ :.–—-]*|^(?:company|unit|detachment|contingent) ?#?\d{1,2}(?=$| ?[:([–—-])[ :–—-]*|^[^,:]{1,60}'s warband(?=$| ?[:([–—-])[ :–—-]*`,
  "i",
);
export const SECTION =
  /^(?:(?:army|faction|special|additional) (?:special )?rule|(?:[\p{L}']+ ){0,2}(?:bonus(?:es)?|rules|notes|restrictions)|(?:army|faction|legion) bonus(?:es)? ?[:(–—-].*|note|tactics|strategy|comments?|magical powers|heroic actions|bonus d\S+ \S+|regole(?: speciali)?|reglas(?: especiales)?|notas|bonificaci\S+(?: de\S* \S+)?):?$/iu;
export const CATEGORY =
  /^(?:(?:minor |independent )?hero(?:es)?(?: of \p{L}+)?|leaders?|general|reserves|reinforcements|warriors|troops|infantry|cavalry|monsters|siege engines|allies|configuration|ero[ei]|capo|l[ií]der|guerrieri|truppe|h[eé]roes?|guerreros|tropas):?$/iu;
export const REMARK =
  /^(?:(?:created|exported|made|generated) (?:with|by|using) |https?:|www\.|(?:alliance(?: level)?|alleanza|alianza|faction|fazione|facci[oó]n|army(?: list| name)?|list|player|categories) ?:)/i;
const TALLY = String.raw`(?:${POINTS}|(?:models?|units?|figures?|miniatur(?:e|as)|modell[oi]|figuras)\b)`;
export const TOTALS = new RegExp(
  String.raw`^\|.*: ?\d|^(?:(?:grand|sub|army|warband) ?)?total[ei]?s?\b\D{0,20}\d|^(?:${TALLY}|model count|break ?point|broken|quartered|bows|bow limit|might)[^:]{0,25}: ?\d|^\d[\d/]{0,8} ?${TALLY}(?:$| ?[,|/(–—-])`,
  "i",
);
export const OPTION_LABEL =
  /^(?:selections|options?|wargear|equipment|gear|weapons?|mount|(?:special )?rules|equipaggiamento|equipo): ?(?=.)/i;
export const PROSE =
  /\b(?:[Ii]|[Ww]e|[Yy]ou|us|they|he|she|it|is|are|was|were|be|ha[sd]|have|will|would|can|may|must|might|should|think|this|that|[Tt]hanks|[Cc]heers|[Hh]i|[Hh]ello|[Dd]ear|che|sono|[Cc]iao|[Gg]razie|que|[Hh]ola|[Gg]racias)\b(?!-)|[?!]|\p{Ll}{4}\. /u;
/** One to twelve in each of our languages. */
export const NUMBERS = [
  "one two three four five six seven eight nine ten eleven twelve",
  "uno due tre quattro cinque sei sette otto nove dieci undici dodici",
  "un dos tres cuatro cinco seis siete ocho nueve diez once doce",
].map((words) => words.split(" "));
/** Words that only lead up to a count. */
export const LEAD_IN =
  /^(?:leads|leading|takes|plus|and|with|porta|guida|più|e|con|lleva|lidera|más|y) (?=\d)/i;
export const HALF = /^(?:half(?: of them)?|(?:la )?(?:metà|mitad)) (?=with |con )/i;
export const TITLE = /\b(?:list|army|roster|force|tournament|lista|esercito|armata|ej[eé]rcito)\b/i;
/** The last word of a name for many people. */
export const GROUP =
  /(?:\b(?:list|army|roster|forces?|host|muster|watch|patrol|company|legion|garrison|horde|band|warband|party|alliance|fellowship|expedition|vanguard|kingdom|realm|clan|tribe|(?:defend|raid|rid|reav|rang|maraud|hunt|keep|invad)ers|(?:warrior|knight|champion|guardian|guard|son|lord|orc|goblin)s|heroes|elves|dwarves|men|lista|esercito|armata|compagnia|difensori|ej[eé]rcito|hueste|defensores)|folk)$/i;
export const CLOSING =
  /^(?:good|best|kind|any|many|all|have|my|our|regards|enjoy|thoughts|feedback|edit|end|saluti|saludos)\b/i;

/** A list builder ends a figure's line so, and no sentence does. */
export const BRACKETED_PRICE = new RegExp(String.raw`[([]\d{1,6} ?${POINTS}[)\]](?:$|:)`, "i");
