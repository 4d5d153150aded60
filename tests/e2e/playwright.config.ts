import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../target/e2e",
  // Both the window and the browser are drawn in software, and want every core.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: "list",
  projects: [
    { name: "window", testMatch: /window\.spec/ },
    { name: "browser", testMatch: /browser.*\.spec/ },
    { name: "engines", testMatch: /engines\.spec/ },
    // `.ci/full exported_game` runs this one, which builds Bevy anew.
    { name: "export", testMatch: /export\.spec/ },
    // `.ci/full real_games` builds the games for this one.
    { name: "games", testMatch: /games\.spec/ },
    // Not tests: `cargo xtask measure` and `cargo xtask pictures` run these.
    { name: "measure", testMatch: /measure.*\.spec/ },
    { name: "pictures", testMatch: /pictures\.spec/ },
  ],
});
