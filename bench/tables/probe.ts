// Loaded into a server under test, to say what it has used.
process.on("message", () => process.send?.(process.resourceUsage()));
process.on("disconnect", () => process.exit(1));
