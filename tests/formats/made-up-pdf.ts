/** PDFs made by hand. Readers rebuild the index that they lack. */

const stream = (entries, bytes) =>
  `<< ${entries} /Length ${bytes.length} >>\nstream\n${bytes.toString("latin1")}\nendstream`;

export const GREEN_PAGE = "0.2 0.6 0.2 rg 0 0 5000 5000 re f";

/**
 * Each page is `[width, height]` in points, and is drawn by `paint`. That may use Helvetica as `/F`, Zapf Dingbats
 * as `/Z`, and as `/P` a picture of 32 by 32 pixels: `[entries, bytes]`.
 */
export function paintedPdf({ paint = GREEN_PAGE, picture = ["", Buffer.alloc(0)], page = "" }, ...pages) {
  const font = (name) => `<< /Type /Font /Subtype /Type1 /BaseFont /${name} >>`;
  const resources = `<< /Font << /F ${font("Helvetica")} /Z ${font("ZapfDingbats")} >> /XObject << /P 4 0 R >> >>`;
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, page) => `${page + 5} 0 R`).join(" ")}] >>`,
    stream("", Buffer.from(paint)),
    stream(`/Subtype /Image /Width 32 /Height 32 ${picture[0]}`, picture[1]),
    ...pages.map(
      (size) =>
        `<< /Type /Page /Parent 2 0 R /Contents 3 0 R /Resources ${resources} /MediaBox [0 0 ${size.join(" ")}] ${page} >>`,
    ),
  ];
  return Buffer.from(
    `%PDF-1.5\n${objects.map((body, index) => `${index + 1} 0 obj\n${body}\nendobj\n`).join("")}trailer\n<< /Root 1 0 R >>\n%%EOF\n`,
    "latin1",
  );
}

/** Plain green pages. */
export const pdfOf = (...pages) => paintedPdf({}, ...pages);

/** 32 by 32 pixels in JPEG 2000: blue on the left, and yellow on the right. */
export const JPEG_2000 = Buffer.from(
  "AAAADGpQICANCocKAAAAFGZ0eXBqcDIgAAAAAGpwMiAAAABPanAyaAAAABZpaGRyAAAAIAAAACAABAcHAAAAAAAPY29scgEAAAAAABAAAAAiY2RlZgAEAAAAAAABAAEAAAACAAIAAAADAAMAAQAAAAABSmpwMmP/T/9RADIAAAAAACAAAAAgAAAAAAAAAAAAAAAgAAAAIAAAAAAAAAAAAAQHAQEHAQEHAQEHAQH/UgAMAAAAAQAFBAQAAf9cABNAQEhIUEhIUEhIUEhIUEhIUP9kACUAAUNyZWF0ZWQgYnkgT3BlbkpQRUcgdmVyc2lvbiAyLjUuMP+QAAoAAAAAAMAAAf+Tz7QIBsfPtAgGx8+0CAQXz7QEAM/ACAF3z8AIAXfPwAgIJ4DH2goACBWtDW/H2goACBWtDW/H2goAAV2ZDKOAz8AgFyxzgmCwStvPwCAXLHOCYLBK28/AJBfYdYJV7OX/f4DPwEAhbg0YvnpISucBD3C52hw/z8BAIW4NGL56SErnAQ9wudocP8/AKCIaDxi+ZC1mAT+Ax9oKADXyP6q9x9oKADXyP6q9z8AYNp5B442fgP/Z",
  "base64",
);
