// typst.ts and PDFium, for frogmill/web/worker/typst_ts.py.

const [FULL_DIAGNOSTICS, WITH_OPACITY, RED_FIRST] = [3, 1, 0x10];
const RESERVED_BYTES = 256 << 20; // only what is used of them takes any room
let typst, machine, compiler, fresh, pdfium;

export async function start(files) {
  typst = files["typst.mjs"];
  machine = await typst.default({ module_or_path: files["typst.wasm"] });
  const instantiateWasm = (imports, done) => WebAssembly.instantiate(files["pdfium.wasm"], imports).then(done);
  pdfium = await files["pdfium.mjs"].init({ instantiateWasm, locateFile: (name) => name });
  pdfium.PDFiumExt_Init();
}

export async function useFonts(fonts) {
  const builder = new typst.TypstCompilerBuilder();
  builder.set_dummy_access_model();
  for (const font of fonts) await builder.add_raw_font(font);
  compiler?.free();
  compiler = await builder.build();
  fresh = memoryInUse();
}

/**
 * typst.ts keeps about 4 MB of each page for ever. So after each job its memory is put back as it is now. Its allocator
 * would then forget any room that the job had added, so plenty is added first. All that is in use lies below that.
 */
function memoryInUse() {
  const { __wbindgen_export: allocate, __wbindgen_export4: free, memory } = machine;
  const end = allocate(RESERVED_BYTES, 1);
  free(end, RESERVED_BYTES, 1);
  return new Uint8Array(memory.buffer.slice(0, end));
}

export function typeset(job) {
  const { main, sources, inputs } = JSON.parse(job);
  for (const [path, text] of Object.entries(sources)) compiler.add_source(path, text);
  const { result, diagnostics } = compiler.compile(main, Object.entries(inputs), "pdf", FULL_DIAGNOSTICS);
  new Uint8Array(machine.memory.buffer).set(fresh);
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
