// The inputs that change a setting. Each has the setting's name.

import { all } from "./dom.js";
import { changeSetting, settings } from "./settings.js";

function inputs() {
  return /** @type {HTMLInputElement[]} */ (all("input[name]"));
}

/** Shows each setting in its input, and in the styles of the page. */
export function renderSettings() {
  const { classList, dataset } = document.documentElement;
  dataset.scheme = settings.scheme;
  classList.toggle("more-tools", settings.moreTools);
  classList.toggle("no-clock", settings.hideClock);
  for (const input of inputs()) {
    const value = settings[/** @type {keyof settings} */ (input.name)];
    input.checked = value === (input.type === "radio" ? input.value : true);
  }
}

/** @param {() => void} onChange */
export function listenToSettings(onChange) {
  for (const input of inputs()) {
    input.onchange = () => {
      changeSetting(input.name, input.type === "radio" ? input.value : input.checked);
      onChange();
    };
  }
}
