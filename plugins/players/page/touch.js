"use strict";

/**
 * On-screen buttons. A finger holds the button that it is over, so that it can slide from one to the next.
 * @param {HTMLElement} panel
 * @param {(button: number, held: boolean) => void} hold
 * @returns {(button: number, action: string, key: string) => void} Adds a button.
 */
function touchButtons(panel, hold) {
  const arrows = { left: "←", right: "→", up: "↑", down: "↓" };
  /** @type {Map<number, Element | null>} */
  const fingers = new Map();
  /** @type {Set<string>} */
  const keys = new Set();

  /** @param {PointerEvent} event */
  function follow(event) {
    if (event.type === "pointerup" || event.type === "pointercancel") {
      fingers.delete(event.pointerId);
    } else if (event.type === "pointerdown" || fingers.has(event.pointerId)) {
      fingers.set(event.pointerId, document.elementFromPoint(event.clientX, event.clientY));
    }
    for (const button of panel.querySelectorAll("button")) {
      const held = [...fingers.values()].includes(button);
      if (held !== button.classList.contains("held")) {
        hold(Number(button.value), button.classList.toggle("held"));
      }
    }
  }

  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) {
    panel.addEventListener(type, follow);
  }
  panel.hidden = !matchMedia("(pointer: coarse)").matches;
  addEventListener("touchstart", () => (panel.hidden = false), { capture: true });
  addEventListener("keydown", () => (panel.hidden = true), { capture: true });

  return (number, action, key) => {
    if (keys.has(key)) {
      return;
    }
    keys.add(key);
    const isArrow = Object.hasOwn(arrows, action);
    const button = document.createElement("button");
    button.value = String(number);
    button.tabIndex = -1;
    button.ariaLabel = action;
    button.textContent = isArrow ? arrows[action] : action.replaceAll("_", " ");
    button.style.gridArea = isArrow ? action : "";
    panel.querySelector(isArrow ? "#directions" : "#actions").append(button);
  };
}
