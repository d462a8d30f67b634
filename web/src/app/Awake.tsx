import { useEffect, useRef } from "preact/hooks";
import film from "./awake.mp4";

/**
 * Safari, and so every browser on an iPhone, stays awake only for a film that is not muted. This
 * one's sound is silence. Elsewhere that would stop the phone's music, for no gain.
 */
const NEEDS_SOUND = navigator.vendor.startsWith("Apple");
// Where Safari lets it, the page's sound mixes with music or a call instead of pausing them.
const session = Reflect.get(navigator, "audioSession");
if (session) session.type = "ambient";

/**
 * Keeps the screen on while it is rendered. Plain HTTP has no wake lock, so there it plays a blank
 * film: page-sized because Chromium ignores a small one, and rewound because Safari ignores a loop.
 */
export function Awake() {
  const video = useRef<HTMLVideoElement>(null);
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const release = () => void lock?.then((held) => held?.release());
    function hold() {
      if (document.hidden) return;
      release();
      // A refusal only means that the screen may dim; the next tap asks again.
      lock = navigator.wakeLock?.request("screen").catch(() => undefined);
      video.current?.play().catch(() => undefined);
    }
    const events = ["visibilitychange", "click"];
    hold();
    for (const event of events) document.addEventListener(event, hold);
    return () => {
      for (const event of events) document.removeEventListener(event, hold);
      release();
    };
  }, []);
  if (navigator.wakeLock) return null;
  return (
    <div class="awake" aria-hidden="true">
      <video
        ref={video}
        src={film}
        muted={!NEEDS_SOUND}
        playsInline
        onTimeUpdate={({ currentTarget }) => {
          if (currentTarget.currentTime > 1) currentTarget.currentTime = 0;
        }}
      />
    </div>
  );
}
