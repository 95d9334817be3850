import { batch, effect, type Signal, signal } from "@preact/signals";
import { UnreadablePage } from "../../../formats/pdf.ts";
import type { Phrase } from "../../../rules/phrase.ts";
import { errorPhrase } from "../../language/errors.ts";
import { type Frame, isConvex, shapeOf, WHOLE } from "../../scan/frame.ts";
import type { Scan } from "../../scan/scan.ts";

/** In milliseconds: how long the browser may still be loading a picture that is no longer shown. */
const STILL_LOADING = 10_000;

/** Those that have a picture to show are labelled `scan.state.<id>`. */
type State = "reading" | "unreadable" | "searching" | "notFound" | "found" | "asSet";

/** A file that is to be a table's picture, with the part of it that is the table and a preview of that part. */
export class ChosenPicture {
  /** Whether a corner takes its neighbours along, to trim the margins of a flat map. */
  readonly keepsRectangle = signal(false);
  readonly #opened = signal<{ readonly scan: Scan; readonly address: string }>();
  readonly #frame = signal(WHOLE);
  readonly #state = signal<State>("reading");
  readonly #pages: Signal<number>;
  readonly #fault = signal<Phrase>();
  readonly #preview = signal<{ readonly of: Frame; readonly address: string | undefined }>();
  readonly #isPreviewing = signal(false);
  readonly #isDisposed = signal(false);

  constructor(
    readonly file: File,
    readonly page = 1,
    pages = 1,
  ) {
    this.#pages = signal(pages);
    void this.#read();
  }

  /** How many pages a PDF has. It is known even if this page cannot be read. */
  get pages(): number {
    return this.#pages.value;
  }

  /** The decoded picture, and an address that shows the whole of it. */
  get opened(): { readonly scan: Scan; readonly address: string } | undefined {
    return this.#opened.value;
  }

  get frame(): Frame {
    return this.#frame.value;
  }

  get state(): State {
    return this.#state.value;
  }

  get fault(): Phrase | undefined {
    return this.#fault.value;
  }

  /** The address of what is in the frame, seen from above. It lags behind a frame that is moving. */
  get preview(): string | undefined {
    return this.#preview.value?.address;
  }

  get isDisposed(): boolean {
    return this.#isDisposed.value;
  }

  /** Whether the file is being read, searched or previewed. */
  get isBusy(): boolean {
    return this.state === "reading" || this.state === "searching" || this.#isPreviewing.value;
  }

  /** Whether the preview shows what the table will be. Until then the picture may not be accepted. */
  get isShown(): boolean {
    return this.state !== "searching" && this.#preview.value?.of === this.frame;
  }

  /**
   * Waits until it is no longer busy, and returns whether it may be accepted. It may not if a search has moved the
   * corners in the meantime, since the GM has yet to check them.
   */
  async whenReady(): Promise<boolean> {
    const before = this.state;
    let stop = (): void => undefined;
    await new Promise<void>((resolve) => {
      stop = effect(() => {
        if (!this.isBusy || this.isDisposed) resolve();
      });
    });
    stop();
    return this.isShown && !this.isDisposed && (this.state === before || this.state !== "found");
  }

  /** The result of a search that is under way will be ignored. */
  setFrame(frame: Frame): void {
    this.#show(frame, "asSet");
  }

  async findTable(): Promise<void> {
    const isSearching = (): boolean => this.state === "searching";
    if (!this.opened || isSearching()) return;
    this.keepsRectangle.value = false;
    this.#show(this.frame, "searching");
    try {
      const frame = await this.opened.scan.findTable();
      if (isSearching()) this.#show(frame, frame === WHOLE ? "notFound" : "found");
    } catch (error) {
      this.#fail(error, "asSet");
    }
  }

  dispose(): void {
    this.#isDisposed.value = true;
    const address = this.opened?.address;
    if (address) setTimeout(() => URL.revokeObjectURL(address), STILL_LOADING);
  }

  async #read(): Promise<void> {
    try {
      const scan = await (await import("../../scan/scan.ts")).Scan.open(this.file, this.page);
      const { file } = await scan.encode();
      if (this.isDisposed) return;
      this.#opened.value = { scan, address: URL.createObjectURL(file) };
      this.#pages.value = scan.pdf?.pages ?? 1;
      // A PDF is seldom a slanted photo, so it is searched only if the GM asks.
      if (scan.pdf) this.setFrame(WHOLE);
      else await this.findTable();
    } catch (error) {
      if (error instanceof UnreadablePage) this.#pages.value = error.pages;
      this.#fail(error, "unreadable");
    }
  }

  #show(frame: Frame, state: State): void {
    batch(() => {
      [this.#frame.value, this.#state.value, this.#fault.value] = [frame, state, undefined];
      void this.#keepPreviewing();
    });
  }

  #fail(error: unknown, state: State): void {
    [this.#state.value, this.#fault.value] = [state, errorPhrase(error)];
  }

  /** Makes one preview at a time, always of the latest frame. */
  async #keepPreviewing(): Promise<void> {
    const scan = this.opened?.scan;
    if (!scan || this.#isPreviewing.value) return;
    this.#isPreviewing.value = true;
    try {
      while (this.#preview.value?.of !== this.frame && !this.isDisposed) {
        const of = this.frame;
        const address = isConvex(of) ? await scan.preview(of, shapeOf(of, scan.size).shape) : undefined;
        this.#preview.value = { of, address };
      }
    } catch (error) {
      this.#fail(error, "asSet");
    }
    this.#isPreviewing.value = false;
  }
}
