import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["bundle/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["src/**"], languageOptions: { globals: globals.browser } },
  { files: ["build.js"], languageOptions: { globals: globals.node } },
  // A test runs in Node, and hands some of its functions to the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
