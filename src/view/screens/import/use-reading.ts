import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { z } from "zod";
import { correctionSchema } from "../../../formats/armies/correction.ts";
import type { Corrections, Draft, Reading } from "../../../formats/armies/draft.ts";
import type { ProfileBook } from "../../../formats/armies/profile-book.ts";
import { Field } from "../../form/field.ts";

const correctionsSchema = z.record(z.string(), correctionSchema.optional());

interface Corrected {
  readonly reading: Reading;
  /** Refuses a correction with which the army could not be read. */
  readonly corrections: Field<Corrections>;
  /** Reads the army with its latest corrections, and throws if it cannot. */
  readonly readWith: (book: ProfileBook) => Reading;
}

/** An army as it reads under these tables, with what the player has corrected. */
export function useReading(draft: Draft, first: Reading, tables: object, book: ProfileBook): Corrected {
  const state = useSignal<{ corrections: Corrections; reading: Reading }>({
    corrections: {},
    reading: first,
  });
  // Equal tables are not always the same object.
  const key = JSON.stringify(tables);
  useMemo(() => {
    const { corrections } = state.peek();
    try {
      state.value = { corrections, reading: draft.read(corrections, tables, book) };
    } catch {
      // The last reading stays in view, and accepting it names the cause.
    }
  }, [key]);
  return {
    reading: state.value.reading,
    corrections: new Field(correctionsSchema, state.value.corrections, (change) => {
      const corrections = change(state.peek().corrections);
      state.value = { corrections, reading: draft.read(corrections, tables, book) };
      return Promise.resolve(undefined);
    }),
    readWith: (filled) => draft.read(state.peek().corrections, tables, filled),
  };
}
