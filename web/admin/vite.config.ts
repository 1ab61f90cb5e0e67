import { defineConfig } from "vite";

export default defineConfig({
  base: "/admin/",
  build: { outDir: "../../dist/private/admin", emptyOutDir: true },
});
