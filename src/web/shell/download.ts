/** Long enough for any browser to have started the download. */
const KEEP_MS = 60_000;

const MEDIA_TYPES = { json: "application/json", csv: "text/csv" } as const;

/** Offers text as a file, under a name that ends in today's date. Returns the name. */
export function download(
  stem: string,
  text: string,
  kind: keyof typeof MEDIA_TYPES = "json",
): string {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: MEDIA_TYPES[kind] }));
  // Sweden writes dates year first, and this gives the local day rather than Greenwich's.
  link.download = `${stem}-${new Date().toLocaleDateString("sv")}.${kind}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
  return link.download;
}
