// Runs before a page's or a worker's own code, and tells the watched site of every error.
function report(kind, ...details) {
  const words = details.map((one) => (one instanceof Error ? `${one}\n${one.stack}` : String(one)));
  // The request blocks, so an error has been counted before the page does anything more.
  const request = new XMLHttpRequest();
  request.open("POST", "/report-errors", false);
  request.send(`${kind}: ${words.join(" ")}`);
}

console.error = (...details) => report("Console error", ...details);
console.assert = (holds, ...details) => holds || report("Console error", ...details);

addEventListener("error", ({ error, message }) => report("Uncaught exception", error ?? message));
addEventListener("unhandledrejection", ({ reason }) => report("Unhandled rejection", reason));
addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI, sourceFile }) =>
  report("Content policy violation", effectiveDirective, "blocked", blockedURI, "in", sourceFile),
);

globalThis.isReportingErrors = true;
