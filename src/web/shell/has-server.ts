/**
 * False on the static site, where the host runs in the page. The build fixes it, and leaves out
 * the code that it rules out.
 */
export const hasServer: boolean = import.meta.env?.MODE !== "site";
