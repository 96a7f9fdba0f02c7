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
        beforeNodeRemoved: (old) => !old.matches?.(".unsent, .caption, .past"),
        beforeAttributeUpdated: (name) => name !== "open" && name !== "tabindex",
      },
    });
  }

  // Never over a link that the reader has just followed.
  let isLeaving = false;
  addEventListener("beforeunload", () => {
    isLeaving = true;
    setTimeout(() => (isLeaving = false), 5000); // It may only have been a download.
  });
  const reload = () => isLeaving || location.assign(table.dataset.page);

  async function get(address, seconds = 15) {
    const headers = { "X-Refresh": document.hidden ? "hidden" : "seen" };
    const answer = await fetch(address, { headers, signal: AbortSignal.timeout?.(1000 * seconds) });
    if (answer.status === 403 || answer.status === 404) reload();
    else if (!answer.ok) throw new Error(answer.statusText);
    return answer;
  }

  async function refresh() {
    const answer = await get(table.dataset.page);
    // The game has started or ended, and this page with it.
    if (answer.redirected) return reload();
    show(await answer.text());
  }

  function show(markup, isOwnAct = false) {
    const page = new DOMParser().parseFromString(markup, "text/html");
    const fresh = page.getElementById(table.id);
    if (!fresh) return reload();
    if (Number(fresh.dataset.readAt) < Number(table.dataset.readAt)) return; // A later one has overtaken it.
    document.getElementById("tabs")?.replaceChildren(...page.getElementById("tabs").childNodes);
    const messages = page.querySelector(".messages");
    if (messages || isOwnAct) document.querySelector(".messages")?.remove();
    if (messages) table.before(messages);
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

  // `tortuga serve` holds this request until there is news. Any other server answers at once.
  async function hasChanged() {
    if (!table.dataset.poll) return true; // A lobby is always fetched whole.
    const known = new URLSearchParams({ state: table.dataset.state, after: table.dataset.readAt });
    const now = await (await get(document.hidden ? table.dataset.poll : `${table.dataset.poll}?${known}`, 40)).json();
    return now.state !== table.dataset.state || now.latest > Number(table.dataset.readAt);
  }

  // A move or a line of talk leaves the page where it is. If anything goes wrong, the form is sent
  // as any other, which is safe: the site acts once on the same press.
  async function sendInPlace(form, button) {
    const body = new URLSearchParams(new FormData(form, button));
    const mayStay = (answer) => answer.ok && answer.redirected && new URL(answer.url).pathname === new URL(table.dataset.page, location).pathname;
    const answer = await fetch(form.action, { method: "POST", body, signal: AbortSignal.timeout?.(15_000) }).catch(() => null);
    if (!answer || !mayStay(answer)) {
      delete form.dataset.inPlace;
      return form.requestSubmit(button);
    }
    const markup = await answer.text();
    if (form.id === "speak") {
      // The next press needs a token of its own.
      const token = new DOMParser().parseFromString(markup, "text/html").querySelector("[name=csrfmiddlewaretoken]");
      form.elements.csrfmiddlewaretoken.value = token.value;
      for (const stale of form.querySelectorAll(".unsent, .notice.error")) stale.remove();
      for (const fold of form.querySelectorAll("details")) fold.open = false;
      const box = form.querySelector("#say");
      if (!button?.closest("[data-keeps-draft]") && box.value === body.get("text")) box.value = box.defaultValue = "";
    }
    history.replaceState(null, "", answer.url);
    show(markup, true);
  }

  addEventListener("submit", async (event) => {
    if (!("inPlace" in event.target.dataset)) return;
    event.preventDefault();
    if (document.body.ariaBusy) return;
    document.body.ariaBusy = "true";
    await sendInPlace(event.target, event.submitter).finally(() => (document.body.ariaBusy = null));
  });

  function sign(state) {
    if (contact.className === state) return;
    contact.className = state;
    contact.textContent = contact.dataset[state] ?? "";
    if (state === "back") setTimeout(() => contact.className === "back" && sign(""), 4000);
  }

  let round = 0;
  async function poll() {
    clearTimeout(timer);
    const [mine, began] = [++round, Date.now()];
    let isNews = false;
    try {
      if ((isNews = await hasChanged())) await refresh();
      failures = 0;
      if (contact.className === "lost") sign("back");
    } catch {
      failures += 1;
      // One lost request is ordinary on a phone.
      if (failures > 1 || !navigator.onLine) sign("lost");
    }
    if (mine === round) timer = setTimeout(poll, 1000 * secondsBetween(isNews) - (Date.now() - began));
  }

  function secondsBetween(isNews) {
    if (document.hidden) return 20;
    if (failures) return Math.min(20, 3 * failures);
    if (!table.dataset.poll) return 4;
    return isNews ? 0.2 : 0.8;
  }

  document.addEventListener("visibilitychange", () => document.hidden || poll());
  table.addEventListener("outdated", poll);
  addEventListener("online", poll);
  addEventListener("offline", poll);
  timer = setTimeout(poll, table.dataset.poll ? 0 : 4000);
}
