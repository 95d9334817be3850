/** The check of a dragged path on ten times the table, at the same density. */
import { checking, DRAGS, dragsOn } from "../drags.ts";
import { field } from "../field.ts";
import { race, reportGrowth } from "../race.ts";

const [usual, large] = [field(), field(5, 2)];
const [once, tenfold] = race(
  DRAGS,
  checking(usual, dragsOn(usual, DRAGS)),
  checking(large, dragsOn(large, DRAGS)),
);
reportGrowth(
  { work: "The same on ten times the table", unit: "µs", measured: tenfold, against: ["one table", once] },
  2,
);
