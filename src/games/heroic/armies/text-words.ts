/** The words that mark the lines of a list that are no figures, in English, Italian and Spanish. */

export const POINTS = String.raw`(?:points?|pts?|punti|puntos|ptos?|p)\b`;

const ORDINAL =
  "\\d{1,3}(?:st|nd|rd|th|[aª°º])?|first|second|third|fourth|fifth|sixth|prim(?:er)?a|se[cg][ou]nda|ter(?:z|cer)a|[qc]uarta";
const NUMERAL = "\\d{1,3}|[ivx]{1,4}|[a-f]|one|two|three|four|five|six|seven|eight|uno|due|dos|tres?";
export const WARBAND = new RegExp(
  String.raw`^(?:(?:${ORDINAL}) )?(?:war ?band|wb|(?:banda|partida)(?: d[aie] guerra)?|squadr?a?|escuadra|group|grupp?o)(?: ?(?:#|n[.°º] ?)?(?:${NUMERAL})\b| ?(?=$|[:([–—-]))[ :.–—-]*|^[^,:]{1,60}'s warband(?=$| ?[:([–—-])[ :–—-]*`,
  "i",
);
export const SECTION =
  /^(?:(?:army|faction|special|additional) (?:special )?(?:bonus(?:es)?|rules?)|bonus(?:es)?|rules|notes?|tactics|strategy|comments?|magical powers|heroic actions|bonus d\S+ \S+|regole(?: speciali)?|reglas(?: especiales)?|notas|bonificaci\S+(?: de\S* \S+)?):?$/i;
export const CATEGORY =
  /^(?:(?:minor |independent )?hero(?:es)?(?: of \p{L}+)?|leaders?|warriors|troops|infantry|cavalry|monsters|siege engines|allies|configuration|eroi|guerrieri|truppe|h[eé]roes|guerreros|tropas):?$/iu;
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
export const TITLE = /\b(?:list|army|roster|force|tournament|lista|esercito|armata|ej[eé]rcito)\b/i;

/** A list builder ends a figure's line so, and no sentence does. */
export const BRACKETED_PRICE = new RegExp(String.raw`[([]\d{1,6} ?${POINTS}[)\]](?:$|:)`, "i");
