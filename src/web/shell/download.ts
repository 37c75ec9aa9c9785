/** Long enough for any browser to have started the download. */
const KEEP_MS = 60_000;

/** Offers JSON as a file, under a name that ends in today's date. Returns the name. */
export function download(stem: string, json: string): string {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  // Sweden writes dates year first, and this gives the local day rather than Greenwich's.
  link.download = `${stem}-${new Date().toLocaleDateString("sv")}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
  return link.download;
}
