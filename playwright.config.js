import { defineConfig } from "@playwright/test";
import { LANGUAGE } from "./e2e/screens/language.js";

// Node has WebSocket from version 22, and behind a flag before. The workers inherit this.
if (!globalThis.WebSocket) process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ""} --experimental-websocket`;

const SWEEPS = ["screens/*.spec.js", "sweeps/*.spec.js"];

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/build.js",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 3, // one more than CI has cores, since many tests wait for the server's clock
  retries: process.env.CI ? 1 : 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  projects: [
    { name: "browser", testIgnore: SWEEPS, grepInvert: /@long/ },
    { name: "long", default: false, grep: /@long/ },
    {
      name: "screens",
      default: false,
      fullyParallel: true,
      testMatch: LANGUAGE === "en" ? SWEEPS : "screens/screens.spec.js",
    },
    { name: "gallery", default: false, fullyParallel: true, testMatch: "screens/gallery.js" },
  ],
  use: {
    actionTimeout: 15_000,
    launchOptions: {
      executablePath: process.env.CHROMIUM || undefined,
      // Under a name of its own the server is an insecure origin, as on a LAN. No other name resolves.
      args: [
        "--host-resolver-rules=MAP parlor.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        "--no-proxy-server",
      ],
    },
  },
});
