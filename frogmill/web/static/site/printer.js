// typst.ts and PDFium, for frogmill/web/worker/typst_ts.py.

import { moduleOf } from "./downloads.js";

const [FULL_DIAGNOSTICS, WITH_OPACITY, RED_FIRST] = [3, 1, 0x10];
let typst, compiler, pdfium;

export async function start(files) {
  typst = await moduleOf(files["typst.mjs"]);
  await typst.default({ module_or_path: files["typst.wasm"] });
  const settings = { wasmBinary: files["pdfium.wasm"], locateFile: (name) => name };
  pdfium = await (await moduleOf(files["pdfium.mjs"])).init(settings);
  pdfium.PDFiumExt_Init();
}

export async function useFonts(fonts) {
  const builder = new typst.TypstCompilerBuilder();
  builder.set_dummy_access_model();
  for (const font of fonts) await builder.add_raw_font(font);
  compiler?.free();
  compiler = await builder.build();
}

export function typeset(job) {
  const { main, sources, inputs } = JSON.parse(job);
  compiler.reset();
  for (const [path, text] of Object.entries(sources)) compiler.add_source(path, text);
  const { result, diagnostics } = compiler.compile(main, Object.entries(inputs), "pdf", FULL_DIAGNOSTICS);
  if (!result) throw new Error(JSON.stringify(diagnostics));
  return result;
}

/** The pixels of a PDF's first page. */
export function draw(pdf, dotsPerInch) {
  const memory = pdfium.pdfium;
  const address = memory.wasmExports.malloc(pdf.length);
  memory.HEAPU8.set(pdf, address);
  const document = pdfium.FPDF_LoadMemDocument(address, pdf.length, "");
  const page = pdfium.FPDF_LoadPage(document, 0);
  const dots = (points) => Math.round((points * dotsPerInch) / 72);
  const [width, height] = [dots(pdfium.FPDF_GetPageWidthF(page)), dots(pdfium.FPDF_GetPageHeightF(page))];
  const bitmap = pdfium.FPDFBitmap_Create(width, height, WITH_OPACITY);
  pdfium.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, -1);
  pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, RED_FIRST);
  const first = pdfium.FPDFBitmap_GetBuffer(bitmap);
  const pixels = memory.HEAPU8.slice(first, first + 4 * width * height);
  pdfium.FPDFBitmap_Destroy(bitmap);
  pdfium.FPDF_ClosePage(page);
  pdfium.FPDF_CloseDocument(document);
  memory.wasmExports.free(address);
  return { pixels, width, height };
}
