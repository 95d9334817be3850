import { UnreadablePage } from "../../../formats/pdf.ts";
import type { Phrase } from "../../../rules/phrase.ts";
import { errorPhrase } from "../../language/errors.ts";
import { type Frame, isConvex, shapeOf, WHOLE } from "../../scan/frame.ts";
import type { Scan } from "../../scan/scan.ts";

/** In milliseconds: how long the form's last drawing may still be fetching the picture. */
const STILL_LOADING = 10_000;

/** Each that has a picture to show is labelled `scan.state.<id>`. */
type State = "reading" | "unreadable" | "searching" | "notFound" | "found" | "asSet";

/** The picture in the New table form: its file, its frame, and a preview that keeps up with the frame. */
export class ChosenPicture {
  #scan: Scan | undefined;
  #address: string | undefined;
  #frame: Frame = WHOLE;
  #state: State = "reading";
  #pages: number;
  #trouble: Phrase | undefined;
  #preview: { readonly of: Frame; readonly address: string | undefined } | undefined;
  #isPreviewing = false;
  #isDisposed = false;

  constructor(
    private readonly file: File,
    private readonly notify: () => void,
    readonly page = 1,
    pages = 1,
  ) {
    this.#pages = pages;
    void this.read();
  }

  /** Of a PDF. It is known even if this page cannot be read. */
  get pages(): number {
    return this.#pages;
  }

  atPage(page: number): ChosenPicture {
    return new ChosenPicture(this.file, this.notify, page, this.#pages);
  }

  get scan(): Scan | undefined {
    return this.#scan;
  }

  /** Of the whole picture. */
  get address(): string | undefined {
    return this.#address;
  }

  get frame(): Frame {
    return this.#frame;
  }

  get state(): State {
    return this.#state;
  }

  get trouble(): Phrase | undefined {
    return this.#trouble;
  }

  /** Of what is in the frame, square-on. It lags behind a frame that is moving. */
  get preview(): string | undefined {
    return this.#preview?.address;
  }

  /** Whether the GM has been shown what the table will be. Until then it may not be accepted. */
  get isShown(): boolean {
    return this.#state !== "searching" && this.#preview?.of === this.#frame;
  }

  /** A search that is under way is dropped. */
  setFrame(frame: Frame): void {
    this.show(frame, "asSet");
  }

  async findTable(): Promise<void> {
    if (!this.#scan || this.isSearching()) return;
    this.show(this.#frame, "searching");
    try {
      const frame = await this.#scan.findTable();
      if (this.isSearching()) this.show(frame, frame === WHOLE ? "notFound" : "found");
    } catch (error) {
      this.fail(error, "asSet");
    }
  }

  dispose(): void {
    this.#isDisposed = true;
    const address = this.#address;
    if (address) setTimeout(() => URL.revokeObjectURL(address), STILL_LOADING);
  }

  private isSearching(): boolean {
    return this.#state === "searching";
  }

  private async read(): Promise<void> {
    try {
      const scan = await (await import("../../scan/scan.ts")).Scan.open(this.file, this.page);
      const { file } = await scan.encode();
      if (this.#isDisposed) return;
      this.#scan = scan;
      this.#pages = scan.pdf?.pages ?? 1;
      this.#address = URL.createObjectURL(file);
      // A PDF is seldom a slanted photo, so it is searched only if the GM asks.
      if (scan.pdf) this.setFrame(WHOLE);
      else await this.findTable();
    } catch (error) {
      if (error instanceof UnreadablePage) this.#pages = error.pages;
      this.fail(error, "unreadable");
    }
  }

  private show(frame: Frame, state: State): void {
    [this.#frame, this.#state, this.#trouble] = [frame, state, undefined];
    this.notify();
    void this.keepPreviewing();
  }

  private fail(error: unknown, state: State): void {
    [this.#state, this.#trouble] = [state, errorPhrase(error)];
    this.notify();
  }

  /** One at a time, and always of the latest frame. */
  private async keepPreviewing(): Promise<void> {
    const scan = this.#scan;
    if (!scan || this.#isPreviewing) return;
    this.#isPreviewing = true;
    try {
      while (this.#preview?.of !== this.#frame && !this.#isDisposed) {
        const of = this.#frame;
        const address = isConvex(of) ? await scan.preview(of, shapeOf(of, scan.size).shape) : undefined;
        this.#preview = { of, address };
        this.notify();
      }
    } catch (error) {
      this.fail(error, "asSet");
    }
    this.#isPreviewing = false;
  }
}
