import { computed } from "@preact/signals";
import { mediaQuery } from "../../shell/media.ts";

const isUpright = mediaQuery("(max-aspect-ratio: 9/8)");
const isLow = mediaQuery("(height < 520px)");

/** Only the wide layout has room for the panel. */
export const frameLayout = computed(() => {
  if (isUpright.value) return "upright";
  return isLow.value ? "sideways" : "wide";
});
