import "@fontsource-variable/jetbrains-mono";
import type { Theme } from "vitepress";
import DefaultTheme from "vitepress/theme";
import { PlaygroundLoader } from "./playground-loader.js";
import "./site.css";

export default {
  extends: DefaultTheme,
  enhanceApp({ app }) {
    app.component("Playground", PlaygroundLoader);
  },
} satisfies Theme;
