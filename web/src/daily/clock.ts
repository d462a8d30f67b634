import { useEffect, useState } from "preact/hooks";

const TICK_MS = 5000;

/** The time, often enough for a page that is left open to notice midnight. */
export function useNow() {
  const [now, setNow] = useState(Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return now;
}
