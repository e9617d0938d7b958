// What is being edited: grids, or plain text. Either gives a `snapshot`: the body to send, and where its marks belong.

import { recall, remember } from "../memory.js";
import { Panel } from "./panel.js";

const letters = (index) => (index < 26 ? "" : letters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

export class Grids {
  constructor(grids, changed) {
    this.panels = grids.map((grid) => new Panel(grid, changed));
    for (const panel of this.panels) panel.tab.addEventListener("click", () => this.open(panel));
    this.open(this.panels[recall(location.pathname, "sessionStorage")] ?? this.panels[0]);
  }

  open(chosen) {
    for (const panel of this.panels) {
      panel.element.hidden = panel !== chosen;
      panel.tab.ariaPressed = String(panel === chosen);
    }
    remember(location.pathname, this.panels.indexOf(chosen), "sessionStorage");
  }

  snapshot() {
    const lines = this.panels.flatMap((panel) => panel.lines().map((cells) => ({ panel, cells })));
    const spots = new Map();
    lines.forEach(({ panel, cells }, row) => {
      cells.forEach(({ place }, column) => spots.set(`${letters(column)}${row + 1}`, { panel, place }));
    });
    const locate = ({ cell }) => {
      const { panel, place } = spots.get(cell) ?? {};
      if (!panel) return {};
      const show = () => (this.open(panel), place && panel.focus(place));
      return { name: panel.nameAt(place), field: place && panel.fieldAt(place), tab: panel.tab, show };
    };
    return { body: { rows: lines.map(({ cells }) => cells.map(({ text }) => text)) }, locate };
  }
}

export class Source {
  constructor(field, changed, lineWord) {
    Object.assign(this, { field, lineWord });
    field.addEventListener("input", changed);
  }

  snapshot() {
    const lines = this.field.value.split("\n");
    const show = (line) => {
      const end = lines.slice(0, line).join("\n").length;
      this.field.setSelectionRange(end - lines[line - 1].length, end);
      this.field.scrollTop = (this.field.scrollHeight * (line - 4)) / lines.length;
      this.field.focus();
    };
    return { body: { lines }, locate: ({ line }) => (line ? { name: `${this.lineWord} ${line}`, show: () => show(line) } : {}) };
  }
}
