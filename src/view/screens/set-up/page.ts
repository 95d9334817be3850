import type { Seat } from "../../host.ts";
import type { Part } from "../../html/fields.ts";
import type { Reaction } from "../../html/live.ts";

/** One tab of the set-up screen, labelled `setUp.tab.<id>`. It is `templates/screens/set-up/<id>.hbs`, then its fields. */
export interface Page {
  readonly id: string;
  present?(seat: Seat): object;
  fields?(seat: Seat): Part;
  readonly reactions: Readonly<Record<string, Reaction>>;
}
