/**
 * Makes a double tap act once. The first tap changes the screen, so the second would land on
 * something that the player has not seen. Controls inside `[data-repeats]` are meant to be tapped
 * in runs, as a picker's tile is for a pair.
 */
const SHIELD_MS = 320;

const repeats = (target: Element): boolean => !!target.closest("[data-repeats], input, select");

export function guardAgainstDoubleTaps(): void {
  const shield = Object.assign(document.createElement("div"), { className: "tap-shield" });
  let lift: number | undefined;
  let guarding = false;
  addEventListener(
    "click",
    (event) => {
      const target = event.target as Element;
      if (!event.detail) return; // a key, or a script
      // A mouse counts its clicks, at whatever pace the player has set. A finger may not.
      if (target === shield || (guarding && event.detail === 2)) {
        event.preventDefault();
        event.stopPropagation();
        return;
      }
      guarding = !repeats(target) && !!target.closest("button, a");
      if (!guarding) return;
      Object.assign(shield.style, { left: `${event.clientX}px`, top: `${event.clientY}px` });
      clearTimeout(lift);
      // After the drawing, since a dialog that has just opened covers all else.
      lift = setTimeout(() => {
        (document.querySelector("dialog[open]") ?? document.body).append(shield);
        lift = setTimeout(() => shield.remove(), SHIELD_MS);
      });
    },
    { capture: true },
  );
}
