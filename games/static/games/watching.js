// Tells the site what a player has watched, so that no mail repeats it, and chimes when they are awaited.
{
  const table = document.querySelector("[data-here]");
  const LATELY_MS = 3 * 60_000;
  const EVERY_MS = 20_000;
  let touchedAt = 0; // Opening a page is no touch: a mail scanner does that too.
  let told = null;
  const question = () => Number(new URLSearchParams(table?.dataset.shown).get("decision"));
  let asked = question();
  let audio;

  const isWatching = () => !document.hidden && Date.now() - touchedAt < LATELY_MS;

  function report(isRepeat) {
    const shown = isWatching() ? table.dataset.shown : "";
    if (shown === (told ?? "") && !(shown && isRepeat)) return;
    told = shown;
    const body = new URLSearchParams(shown);
    body.set("csrfmiddlewaretoken", document.querySelector("[name=csrfmiddlewaretoken]").value);
    navigator.sendBeacon(table.dataset.here, body);
  }

  function touched() {
    touchedAt = Date.now();
    try {
      sessionStorage.setItem("tortuga-touched", touchedAt); // It counts on this tab's next page too.
    } catch {
      // Then that page needs a touch of its own.
    }
    audio ??= new AudioContext(); // Browsers allow sound only after a touch.
    report(false);
  }

  function chime() {
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
    if (!audio) return;
    audio.resume();
    [880, 1175].forEach((frequency, n) => {
      const [bell, loudness, at] = [new OscillatorNode(audio, { frequency }), new GainNode(audio), audio.currentTime + n * 0.16];
      loudness.gain.setValueAtTime(0.15, at).exponentialRampToValueAtTime(0.001, at + 0.5);
      bell.connect(loudness).connect(audio.destination);
      bell.start(at);
      bell.stop(at + 0.5);
    });
  }

  if (table) {
    try {
      touchedAt = Number(sessionStorage.getItem("tortuga-touched"));
    } catch {
      // As above.
    }
    for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, touched, { passive: true });
    table.addEventListener("refreshed", () => {
      if (question() && question() !== asked) chime();
      asked = question();
      report(false);
    });
    // Going to another of our pages is no leaving, and its report may overtake this one's.
    let isLeavingThePage = false;
    addEventListener("pagehide", () => (isLeavingThePage = true));
    addEventListener("pageshow", () => (isLeavingThePage = false));
    document.addEventListener("visibilitychange", () => setTimeout(() => isLeavingThePage || report(false)));
    setInterval(() => report(true), EVERY_MS);
    report(false);
  }
}
