/** The oldest browsers that the page works in. docs/browser.md names them, and browser-support.test.ts checks the build. */
export const OLDEST_BROWSERS = { safari: "16", ios: "16", chrome: "110", firefox: "125" };
