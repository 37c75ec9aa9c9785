// WebKit on Linux gives "C" as the language where no locale is set. Intl refuses that, and uPlot
// hands it to Intl as it loads. So this is imported before uPlot.
try {
  Intl.getCanonicalLocales(navigator.language);
} catch {
  Object.defineProperty(navigator, "language", { value: "en", configurable: true });
}
