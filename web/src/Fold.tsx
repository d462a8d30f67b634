import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import "./Fold.css";

type Props = { title: string; inUse?: boolean; children: ComponentChildren };

/** Settings that few tables want. They start folded away, unless one of them is `inUse`. */
export function Fold({ title, inUse, children }: Props) {
  const [startsOpen] = useState(inUse);
  return (
    <details class="fold" open={startsOpen}>
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
