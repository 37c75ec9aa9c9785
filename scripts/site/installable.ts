// What makes the site an app that can be installed: its manifest and icons.
import type { Plugin } from "vite";
import { drawIcon } from "./icons.ts";

const ROOM_COLOUR = "#1b130d";
const MANIFEST = "manifest.webmanifest";
const APPLE_ICON = "icons/apple-touch-icon.png";
const ICONS = [
  { src: "icons/192.png", size: 192, purpose: "any" },
  { src: "icons/512.png", size: 512, purpose: "any" },
  { src: "icons/maskable-512.png", size: 512, purpose: "maskable" },
] as const;

// It has no `id`: one is resolved against the origin, so two sites there would be the same app.
const manifest = {
  name: "Parlour",
  short_name: "Parlour",
  description: "A free games room: carrom and craps, with no adverts.",
  start_url: "./",
  scope: "./",
  display: "standalone",
  background_color: ROOM_COLOUR,
  theme_color: ROOM_COLOUR,
  categories: ["games"],
  icons: ICONS.map(({ src, size, purpose }) => {
    return { src, sizes: `${size}x${size}`, type: "image/png", purpose };
  }),
};

export const installable: Plugin = {
  name: "installable",
  generateBundle() {
    const emit = (fileName: string, source: string | Buffer): string =>
      this.emitFile({ type: "asset", fileName, source });
    emit(MANIFEST, JSON.stringify(manifest));
    emit(APPLE_ICON, drawIcon(180, "maskable"));
    for (const { src, size, purpose } of ICONS) emit(src, drawIcon(size, purpose));
  },
  transformIndexHtml: () => [
    { tag: "link", attrs: { rel: "manifest", href: MANIFEST }, injectTo: "head" },
    { tag: "link", attrs: { rel: "apple-touch-icon", href: APPLE_ICON }, injectTo: "head" },
  ],
};
