/** A PDF of plain green pages, each `[width, height]` in points. Readers rebuild the index that it lacks. */
export function pdfOf(...pages) {
  const paint = "0.2 0.6 0.2 rg 0 0 5000 5000 re f";
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, page) => `${page + 4} 0 R`).join(" ")}] >>`,
    `<< /Length ${paint.length} >>\nstream\n${paint}\nendstream`,
    ...pages.map(
      (size) => `<< /Type /Page /Parent 2 0 R /Contents 3 0 R /MediaBox [0 0 ${size.join(" ")}] >>`,
    ),
  ];
  return Buffer.from(
    `%PDF-1.4\n${objects.map((body, index) => `${index + 1} 0 obj\n${body}\nendobj\n`).join("")}trailer\n<< /Root 1 0 R >>\n%%EOF\n`,
  );
}
