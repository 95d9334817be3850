/** Every ordinary picture arrives whole, and with nothing but its pixels. */
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { isBare } from "../../src/formats/bare-picture.ts";
import { writeBattleFile } from "../../src/formats/battles/battle-file.ts";
import { pictureIn } from "../../src/formats/picture.ts";
import { GAMES } from "../../src/games/index.ts";
import { universalVtt } from "../formats/made-up.ts";
import { GREEN_PAGE, JPEG_2000, paintedPdf, pdfOf } from "../formats/made-up-pdf.ts";
import {
  BLUE,
  GREEN,
  OWNER,
  quartered,
  quartersOf,
  RED,
  withPosition,
  YELLOW,
} from "../formats/made-up-pictures.ts";
import { HOSTS, useHost } from "./both-hosts.ts";
import { accept } from "./importing.ts";
import { choosePicture, closeSetUp, createTable, field, storedPicture } from "./new-table.ts";

const [PAPER, PAGE_GREEN] = [
  [232, 223, 192],
  [51, 153, 51],
];
const near = (colours) => colours.map((colour) => colour.map((channel) => expect.closeTo(channel, -1.3)));
const UPRIGHT = [RED, GREEN, BLUE, YELLOW];
const FULL_PAGE = "q 144 0 0 72 0 0 cm /P Do Q";
const JPX = "/Filter /JPXDecode /ColorSpace /DeviceRGB /BitsPerComponent 8";

/** The file's name, its bytes, and the size and the quarters' colours that the table's picture must have. */
const FILES = [
  ["photo.jfif", () => withPosition(quartered(90, 60)).jpeg().toBuffer(), [90, 60], UPRIGHT],
  [
    // Orientation 6 is a quarter turn clockwise, which brings the bottom left to the top left.
    "turned.jpg",
    () =>
      withPosition(quartered(60, 90).withMetadata({ orientation: 6 }))
        .jpeg()
        .toBuffer(),
    [90, 60],
    [BLUE, RED, YELLOW, GREEN],
  ],
  [
    "clear.png",
    () =>
      quartered(90, 60, [[0, 0, 0, 0], [0, 0, 0], BLUE, [255, 0, 0, 0]])
        .png()
        .toBuffer(),
    [90, 60],
    [PAPER, [0, 0, 0], BLUE, PAPER],
  ],
  [
    "no extension",
    () => withPosition(quartered(90, 60)).webp({ lossless: true }).toBuffer(),
    [90, 60],
    UPRIGHT,
  ],
  ["vast.png", () => quartered(6000, 1500).png().toBuffer(), [4096, 1024], UPRIGHT],
  [
    "jpeg-2000.pdf",
    () => paintedPdf({ paint: FULL_PAGE, picture: [JPX, JPEG_2000] }, [144, 72]),
    [400, 200],
    [BLUE, YELLOW, BLUE, YELLOW],
  ],
  [
    // The letter n is a black square in this font, which the PDF does not carry.
    "font.pdf",
    () => paintedPdf({ paint: `${GREEN_PAGE} 0 g BT /Z 50 Tf 17 1 Td (n) Tj ET` }, [144, 72]),
    [400, 200],
    [PAGE_GREEN, PAGE_GREEN, [0, 0, 0], PAGE_GREEN],
  ],
  [
    "flawed.pdf",
    () => paintedPdf({ paint: `/Missing Do ${GREEN_PAGE}`, page: "/Rotate 90" }, [72, 144]),
    [400, 200],
    Array(4).fill(PAGE_GREEN),
  ],
];

async function expectBare(bytes) {
  expect(await sharp(bytes).metadata()).not.toHaveProperty("exif");
  expect(bytes.includes(OWNER)).toBe(false);
  // So a battle file carries it unchanged.
  expect(isBare(pictureIn(bytes))).toBe(true);
}

describe.each(HOSTS.slice(0, 2))("on $name", (host) => {
  const play = useHost(host);

  test("each kind of file becomes the table's picture, upright and without its metadata", () =>
    play(undefined, { hosted: true }, async ({ gm }) => {
      for (const [name, bytesOf, [width, height], colours] of FILES) {
        await gm.openScreen("newTable");
        await field(gm, "width").fill("100");
        await choosePicture(gm, name, await bytesOf());
        const { picture, table } = await createTable(gm);
        await closeSetUp(gm);
        const stored = await storedPicture(gm);
        expect({ name, picture, table, colours: await quartersOf(stored) }).toMatchObject({
          name,
          picture: { width, height, source: expect.stringMatching(/\.jpg$/) },
          table: { width: 100, height: expect.closeTo((100 * height) / width, 6) },
          colours: near(colours),
        });
        await expectBare(stored);
      }
    }));

  test("a photo inside a battle file or a map file loses its position too", () =>
    play(undefined, {}, async ({ gm }) => {
      const photo = await withPosition(quartered(200, 160)).jpeg().toBuffer();
      const start = { ...GAMES.openScenario("patrol"), picture: { source: "a", width: 200, height: 160 } };
      const files = [
        writeBattleFile({ start, entries: [] }, new Map([["a", pictureIn(photo)]])),
        universalVtt({ image: photo.toString("base64") }),
      ];
      for (const file of files) {
        await gm.openScreen("import");
        const buffer = Buffer.from(file);
        await gm.page.locator('.sc-import [type="file"]').setInputFiles({ name: "a", mimeType: "", buffer });
        await accept(gm);
        const stored = await storedPicture(gm);
        expect(await quartersOf(stored)).toEqual(near(UPRIGHT));
        await expectBare(stored);
      }
    }));

  test("a file that cannot be shown is refused with its cause, and another can be chosen", () =>
    play(undefined, {}, async ({ gm }) => {
      await gm.openScreen("newTable");
      for (const [name, bytes, cause] of [
        ["notes.png", Buffer.from("notes"), "“notes.png” is not a picture"],
        ["lost.pdf", paintedPdf({ paint: "/Missing Do" }, [144, 72]), "Page 1 of this PDF is blank"],
        ["cut.pdf", Buffer.from("%PDF-1.4\n1 0 obj"), "This PDF cannot be read"],
        [
          "damaged.pdf",
          paintedPdf({ paint: FULL_PAGE, picture: [JPX, JPEG_2000.subarray(0, 40)] }, [144, 72]),
          "A picture on page 1 of this PDF cannot be decoded",
        ],
      ]) {
        await choosePicture(gm, name, bytes);
        await expect.poll(() => gm.text("form [role=alert]")).toContain(cause);
        expect(await gm.page.locator('form[name="table"] [type="submit"]').isDisabled()).toBe(true);
      }

      // The green lies beyond the first page's edge, so only the second has it.
      await choosePicture(
        gm,
        "map.pdf",
        paintedPdf({ paint: "0 1 0 rg 300 0 400 300 re f" }, [200, 200], [720, 360]),
      );
      await expect.poll(() => gm.text("form [role=alert]")).toContain("Page 1 of this PDF is blank");
      await gm.page.locator('form[name="table"] [name="page"]').selectOption({ label: "Page 2" });
      expect((await createTable(gm)).table).toMatchObject({ width: 25.4, height: 12.7 });
    }));

  test("a PDF offers its pages and their printed size, but leaves a typed width alone", () =>
    play(GAMES.openScenario("patrol"), {}, async ({ gm }) => {
      const { page } = gm;
      await gm.openScreen("import");
      const buffer = pdfOf([595, 842], [2551, 1701]);
      await page.locator('.sc-import [type="file"]').setInputFiles({ name: "map.pdf", mimeType: "", buffer });
      await page.locator('form[name="table"] [name="page"]').selectOption({ label: "Page 2" });
      await expect.poll(() => field(gm, "width").inputValue()).toBe("90");
      await field(gm, "width").fill("6 ft");
      await page.keyboard.press("Tab");
      for (const [number, printed] of [
        ["1", "21 by 29.7"],
        ["2", "90 by 60"],
      ]) {
        await page.locator('form[name="table"] [name="page"]').selectOption({ label: `Page ${number}` });
        await expect.poll(() => gm.text('form[name="table"]')).toContain(printed);
        expect(await field(gm, "width").inputValue()).toBe("182.88");
      }
      expect(await createTable(gm)).toMatchObject({
        picture: { width: 4096, height: 2731 },
        table: { width: 182.88 },
      });
    }));

  test("another picture, of other proportions, moves nothing on the table", () =>
    play(GAMES.openScenario("patrol"), {}, async ({ gm }) => {
      const { table, figures, places } = await gm.battle();
      for (const [name, buffer] of [
        ["tall.png", await quartered(60, 90).png().toBuffer()],
        ["page.pdf", pdfOf([595, 842])],
      ]) {
        await gm.openScreen("setUp");
        await gm.page.locator('[name="openTab"][value="map"]').click();
        await gm.page.locator('[name="choosePicture"]').setInputFiles({ name, mimeType: "", buffer });
        await expect.poll(() => gm.text('form[name="table"]')).toContain("will be stretched");
        await field(gm, "height").fill("");
        await expect.poll(() => gm.text('form[name="table"]')).toContain("every distance changes");
        await field(gm, "height").fill(String(table.height));
        const after = await createTable(gm);
        expect(after.picture.source).toContain(name.slice(0, 4));
        expect([after.table, after.figures, after.places]).toEqual([table, figures, places]);
        await closeSetUp(gm);
      }
    }));
});
