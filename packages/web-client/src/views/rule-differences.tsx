import type { RuleDifferences } from "@wellduel/client-core";

export { withCustomRules } from "@wellduel/client-core/custom-rules-lobby";

const MOST_SHOWN = 6;

export function Differences({ differences: { rules, more, note } }: { readonly differences: RuleDifferences }) {
  const shown = rules.slice(0, MOST_SHOWN);
  return (
    <p class="note">
      {shown.map(({ label, value }, index) => (
        <>
          {index > 0 && " · "}
          {label} <b>{value}</b>
        </>
      ))}
      {rules.length > shown.length && ` · ${more(rules.length - shown.length)}`}
      <br />
      {note}
    </p>
  );
}
