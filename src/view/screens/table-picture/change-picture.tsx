import type { VNode } from "preact";
import { rescaled } from "../../../rules/battle/rescale.ts";
import type { Screen } from "../../screen.ts";
import { useClose } from "../../session/context.tsx";
import { useBattle } from "../../session/use-battle.ts";
import { battleField } from "../../stores/battle.ts";
import type { Outcome } from "../../ui/attempt.ts";
import { type LaidTable, TABLE_FORM_WIDTH, TableForm } from "./table-form.tsx";

/** Puts another picture under the battle in view. */
export function changePictureScreen(file: File): Screen {
  return {
    id: "changePicture",
    title: "setUp.picture",
    width: TABLE_FORM_WIDTH,
    closesWithBattle: true,
    content: <ChangePicture file={file} />,
  };
}

function ChangePicture({ file }: { file: File }): VNode {
  const {
    session,
    seat,
    battle: { table },
    words,
  } = useBattle();
  const close = useClose();
  const apply = async ({ width, height, picture }: LaidTable): Outcome => {
    const fault = await battleField(session, seat).update((battle) => ({
      ...battle,
      ...rescaled(battle, width, height),
      picture,
    }));
    if (!fault) close();
    return fault;
  };
  return <TableForm file={file} existing={table} submitLabel={words.text("setUp.apply")} onSubmit={apply} />;
}
