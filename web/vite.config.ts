import { defineConfig } from "vite";
import { compression } from "vite-plugin-compression2";

export default defineConfig({
  // Once here, and not for each visitor.
  plugins: [compression({ include: /^assets\/.*\.(js|css)$/, algorithms: ["gzip", "brotliCompress"] })],
  build: { outDir: "../dist/web", emptyOutDir: true, chunkSizeWarningLimit: 700 },
});
