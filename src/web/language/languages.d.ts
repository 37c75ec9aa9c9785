/** Made from the catalogues by scripts/words/catalogue-assets.ts. */
declare module "virtual:languages" {
  export interface Language {
    readonly tag: string;
    /** In its own script. */
    readonly name: string;
    readonly direction: "ltr" | "rtl";
    /** Says that its catalogue could not be fetched, so it can't wait in there. */
    readonly unfetched: string;
    /** Of its catalogue, which is gzipped. */
    readonly url: string;
  }

  /** In English: that no native speaker has checked the translations. */
  export const ENGLISH_CAUTION: string;

  const languages: readonly Language[];
  export default languages;
}
