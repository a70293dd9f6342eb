import type { Parts } from "@wellduel/client-core";
import { qrCode } from "@wellduel/client-core/qr-code";
import { useMemo } from "preact/hooks";

export function Qr({ url, parts }: { readonly url: string; readonly parts: Parts }) {
  const { size, path } = useMemo(() => {
    const rows = qrCode(url, 4);
    return {
      size: rows.length,
      path: rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join(""),
    };
  }, [url]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={parts.text.invite.qrLabel}>
      <path d={path} />
    </svg>
  );
}
