import { defineConfig } from "@playwright/test";
import { CHROMIUM_OPTIONS } from "./tools/browsers";

export default defineConfig({
  testDir: "tests",
  outputDir: "build/test-results",
  reporter: "list",
  workers: 1,
  // Generous, as no test measures time and a busy computer must not fail one.
  timeout: 120_000,
  expect: { timeout: 40_000 },
  use: {
    launchOptions: CHROMIUM_OPTIONS,
    viewport: { width: 1280, height: 800 },
    actionTimeout: 40_000,
    screenshot: "only-on-failure",
  },
});
