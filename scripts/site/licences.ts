// Puts the site's licences into one file, where works that have the same terms share one copy.
import type { Plugin } from "vite";

/** Where the MIT, ISC and Open Font licences go on from a work's own copyright notice. */
const TERMS = /^(?=Permission is hereby granted|Permission to use|This Font Software is licensed)/m;
const SHARED = "## The terms of each work in this section";

/** Copies of a licence differ in their line breaks and quotation marks. */
function wordingOf(terms: string): string {
  return terms.replace(/\s+/g, " ").replace(/[“”]/g, '"').trim();
}

/** Each licence starts with a heading that names its work. Unknown terms are kept whole. */
export function joinLicences(licences: readonly string[]): string {
  const groups = new Map<string, { notices: string[]; terms: string }>();
  for (const licence of licences) {
    const at = licence.search(TERMS);
    const [notice, terms] = at < 0 ? [licence, ""] : [licence.slice(0, at), licence.slice(at)];
    const wording = wordingOf(terms || licence);
    const group = groups.get(wording) ?? { notices: [], terms };
    group.notices.push(notice.trim());
    groups.set(wording, group);
  }
  const parts = Array.from(groups.values(), ({ notices, terms }) =>
    [...notices, ...(terms ? [SHARED, terms.trim()] : [])].join("\n\n"),
  );
  return `# Licences\n\n${parts.join("\n\n---\n\n")}\n`;
}

export const oneLicenceFile: Plugin = {
  name: "one-licence-file",
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const licences: string[] = [];
      for (const [fileName, output] of Object.entries(bundle)) {
        if (output.type !== "asset" || !fileName.startsWith("licences/")) continue;
        const text = output.source.toString();
        const typeface = /(\w+)\.txt$/.exec(fileName)?.[1];
        if (typeface) licences.push(`## The typeface ${typeface}\n\n${text}`);
        else licences.push(...text.split(/^(?=## )/m).slice(1));
        delete bundle[fileName];
      }
      this.emitFile({ type: "asset", fileName: "licences.md", source: joinLicences(licences) });
    },
  },
};
