import type { Parts } from "@wellduel/client-core";

/** A gesture, a key that it presses, and what that is called. */
const GESTURES = [
  ["sideways", "left", "move"],
  ["tap", "cw", "cw"],
  ["down", "soft", "soft"],
  ["flickDown", "hard", "hard"],
  ["flickUp", "hold", "hold"],
] as const;

/** What a finger on the boards does. In a game, it lists only what the rules have. */
export function SwipeHelp({ parts: { text, preferences, keyboard } }: { readonly parts: Parts<"keyboard"> }) {
  if (preferences.touch === "buttons") return null;
  const keys = keyboard.bindings?.seats[0]?.keys;
  return (
    <div class="swipes">
      <p>{text.swipes.title}</p>
      <dl>
        {GESTURES.filter(([, key]) => !keys || keys[key]).map(([gesture, , does]) => (
          <div key={gesture}>
            <dt>{text.swipes[gesture]}</dt>
            <dd>{text.keys[does]}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
