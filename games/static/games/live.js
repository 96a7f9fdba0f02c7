// Keeps a game's page current. Idiomorph changes it in place, so that focus, folds and typing stay.
{
  const table = document.querySelector("#tabletop, #tab");
  const contact = document.getElementById("contact");
  let failures = 0;
  let timer;

  function isEdited(field) {
    if (field.options) return field.selectedIndex !== Math.max(0, [...field.options].findIndex((each) => each.defaultSelected));
    if (field.type === "radio" || field.type === "checkbox") return field.checked !== field.defaultChecked;
    return field.value !== field.defaultValue;
  }

  function morph(target, copy) {
    const FIELDS = "input, select, textarea";
    const formsInUse = new Set([...target.querySelectorAll(FIELDS)].filter(isEdited).map((field) => field.form));

    function beforeNodeMorphed(old, fresh) {
      if (old.nodeType !== Node.ELEMENT_NODE) return true;
      // A part marked data-keep is the reader's. With another value, it begins anew as a whole.
      if ("keep" in old.dataset) {
        if (old.dataset.keep !== fresh.dataset.keep) old.replaceChildren(...document.importNode(fresh, true).childNodes);
        old.dataset.keep = fresh.dataset.keep;
        return false;
      }
      if (old.matches("form")) {
        if (old.getAttribute("action") === fresh.getAttribute("action")) return !old.querySelector(".errorlist, .notice.error");
        formsInUse.delete(old);
      }
      // Hidden fields stay too: they say what the reader saw when they began.
      return !(old.matches(FIELDS) && formsInUse.has(old.form));
    }

    Idiomorph.morph(target, copy, {
      callbacks: {
        beforeNodeMorphed,
        beforeNodeRemoved: (old) => !old.matches?.(".unsent, .caption"),
        beforeAttributeUpdated: (name) => name !== "open" && name !== "tabindex",
      },
    });
  }

  async function get(address) {
    const answer = await fetch(address, { headers: { "X-Refresh": "1" }, signal: AbortSignal.timeout?.(15_000) });
    if (answer.status === 403 || answer.status === 404) location.assign(table.dataset.page);
    else if (!answer.ok) throw new Error(answer.statusText);
    return answer;
  }

  async function refresh() {
    const answer = await get(table.dataset.page);
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    const fresh = page.getElementById(table.id);
    // The game has started or ended, and this page with it.
    if (!fresh || answer.redirected) return location.assign(table.dataset.page);
    document.title = page.title;
    const focusedPart = document.activeElement.closest("div[id], section[id]");
    table.dispatchEvent(new Event("refreshing"));
    // A question that is kept may have been given more time.
    const deadline = page.getElementById("deadline")?.textContent;
    morph(table, fresh);
    document.getElementById("deadline")?.replaceChildren(deadline);
    if (focusedPart && document.activeElement === document.body) focus(focusedPart.isConnected ? focusedPart : table);
    announce();
    table.dispatchEvent(new Event("refreshed"));
    document.dispatchEvent(new Event("redrawn"));
  }

  function focus(part) {
    part.tabIndex = -1;
    part.focus({ preventScroll: true });
  }

  function announce() {
    const announcer = document.getElementById("announcer");
    const news = table.querySelector("[data-announce]")?.textContent ?? "";
    if (announcer && announcer.textContent !== news) announcer.textContent = news;
  }

  async function hasChanged() {
    if (!table.dataset.poll) return true; // A lobby is always fetched whole.
    const now = await (await get(table.dataset.poll)).json();
    return now.state !== table.dataset.state || now.latest > Number(table.dataset.readAt);
  }

  function sign(state) {
    if (contact.className === state) return;
    contact.className = state;
    contact.textContent = contact.dataset[state] ?? "";
    if (state === "back") setTimeout(() => contact.className === "back" && sign(""), 4000);
  }

  async function poll() {
    clearTimeout(timer);
    try {
      if (await hasChanged()) await refresh();
      failures = 0;
      if (contact.className === "lost") sign("back");
    } catch {
      failures += 1;
      // One lost request is ordinary on a phone.
      if (failures > 1 || !navigator.onLine) sign("lost");
    }
    later();
  }

  function later() {
    clearTimeout(timer);
    timer = setTimeout(poll, 1000 * secondsToWait());
  }

  function secondsToWait() {
    if (document.hidden) return 60;
    if (failures) return Math.min(20, 3 * failures);
    if ("brisk" in table.dataset) return 1;
    return table.dataset.poll ? 4 : 8;
  }

  // A desktop has room for the news unfolded.
  if (matchMedia("(min-width: 54rem)").matches) document.getElementById("latest")?.setAttribute("open", "");
  document.addEventListener("visibilitychange", () => document.hidden || poll());
  table.addEventListener("outdated", poll);
  addEventListener("online", poll);
  addEventListener("offline", poll);
  later();
}
