import { color } from "chart.js/helpers";
import { useEffect, useState } from "preact/hooks";

export interface Theme {
  text: string;
  muted: string;
  background: string;
  grid: string;
  /** The accent for anything fitted. */
  fit: string;
  /** The accent for likelihood regions. */
  region: string;
  font: string;
}

export const faded = (base: string, opacity: number): string => color(base).alpha(opacity).rgbString() ?? base;

function readTheme(): Theme {
  const style = getComputedStyle(document.body);
  const variable = (name: string): string => style.getPropertyValue(name).trim();
  return {
    text: variable("--vscode-foreground"),
    muted: variable("--vscode-descriptionForeground"),
    background: variable("--vscode-editor-background"),
    grid: faded(variable("--vscode-foreground"), 0.12),
    fit: variable("--fit"),
    region: variable("--region"),
    font: style.fontFamily,
  };
}

/** The editor's colours for a canvas, which cannot use CSS variables. VS Code sets them on the root element. */
export function useTheme(): Theme {
  const [theme, setTheme] = useState(readTheme);
  useEffect(() => {
    const observer = new MutationObserver(() => setTheme(readTheme()));
    observer.observe(document.documentElement, { attributeFilter: ["style"] });
    return () => observer.disconnect();
  }, []);
  return theme;
}
