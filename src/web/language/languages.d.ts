/** Made from the catalogues by scripts/words/catalogue-assets.ts. */
declare module "virtual:languages" {
  export interface Language {
    readonly tag: string;
    /** In its own script. */
    readonly name: string;
    readonly direction: "ltr" | "rtl";
    /** Of its catalogue, which is gzipped. */
    readonly url: string;
  }

  const languages: readonly Language[];
  export default languages;
}
