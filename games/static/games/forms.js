// For every form: keeps what is typed until the server has taken it, and shows a refusal.
// Drafts belong to one browser tab and one reader. views/form_posts.py sets the two cookies.
{
  const { reader, unsent } = document.body.dataset;
  const KEY = "tortuga-drafts";
  const cookie = (name) => document.cookie.match(`(?:^|; )${name}=([^;]*)`)?.[1] ?? "";
  const refusal = document.querySelector("main :is(.errorlist, .notice.error)");
  const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

  function withDrafts(change) {
    try {
      const era = cookie("drafts-era");
      let store = JSON.parse(sessionStorage.getItem(KEY));
      if (store?.era !== era) store = { era, drafts: {} };
      if (store.sent && store.sent.token === cookie("taken")) {
        for (const key of store.sent.keys) delete store.drafts[key];
        delete store.sent;
      }
      // A page left open since before a sign-out adds nothing.
      if (reader && era === eraAtLoad) change(store);
      sessionStorage.setItem(KEY, JSON.stringify(store));
    } catch {
      // Storage is off or full. Forms work without drafts.
    }
  }
  const eraAtLoad = cookie("drafts-era");

  // A form's fields by name. The key says where they go, and which question they answer.
  function groups(form) {
    const found = new Map();
    const hidden = (name) => form.querySelector(`[type=hidden][name=${name}]`)?.value;
    const target = new URL(form.getAttribute("action") ?? "", location).pathname;
    const about = [reader, target, ...["decision", "early", "move", "to"].map(hidden)];
    for (const field of form.querySelectorAll(":is(input, select, textarea)[name]")) {
      if (field.matches("[type=hidden], [type=password], [autocomplete=off], [readonly]")) continue;
      const key = [...about, field.name].join(" ");
      found.set(key, [...(found.get(key) ?? []), field]);
    }
    return found;
  }

  const isTick = (field) => field.type === "radio" || field.type === "checkbox";
  const read = (fields, ticked, text) => (isTick(fields[0]) ? fields.filter(ticked).map((each) => each.value) : fields.map(text));
  const current = (fields) => read(fields, (each) => each.checked, (each) => each.value);
  const served = (fields) =>
    read(fields, (each) => each.defaultChecked, (each) => each.defaultValue ?? (each.querySelector("[selected]") ?? each.options[0])?.value);

  function write(fields, values) {
    fields.forEach((field, index) => {
      if (isTick(field)) field.checked = values.includes(field.value);
      else if (!field.options || [...field.options].some((each) => each.value === values[index])) field.value = values[index];
    });
  }

  function save(form, { drafts }) {
    for (const [key, fields] of groups(form)) {
      const draft = { base: drafts[key]?.base ?? served(fields), typed: current(fields) };
      if (same(draft.base, draft.typed)) delete drafts[key];
      else drafts[key] = draft;
    }
  }

  function restore(form, { drafts }) {
    for (const [key, fields] of groups(form)) {
      const [draft, now] = [drafts[key], served(fields)];
      if (!draft || !same(current(fields), now)) continue;
      if (same(draft.typed, now)) {
        if (!refusal) delete drafts[key];
        continue;
      }
      if (!same(draft.base, now)) {
        // It was changed elsewhere meanwhile. Both texts are kept; of two choices, the saved one.
        if (fields[0].type !== "textarea" || now[0].includes(draft.typed[0])) continue;
        Object.assign(draft, { base: now, typed: [`${now[0]}\n\n${draft.typed[0]}`.trim()] });
      }
      write(fields, draft.typed);
      form.dataset.restored = "";
      if (form.closest(".decision")) continue; // Its Confirm button says as much.
      const note = Object.assign(document.createElement("small"), { className: "unsent", textContent: unsent });
      fields[0].closest("fieldset, p, div")?.after(note);
    }
  }

  const restoreAll = () => withDrafts((store) => [...document.forms].forEach((form) => restore(form, store)));

  document.addEventListener("input", ({ target }) => target.form && withDrafts((store) => save(target.form, store)));
  document.addEventListener("submit", ({ target: form, submitter }) =>
    withDrafts((store) => {
      save(form, store);
      // The same page can be sent again after Back, so the last receipt must not count.
      document.cookie = "taken=; path=/; max-age=0";
      const keys = submitter?.closest("[data-keeps-draft]") ? [] : [...groups(form).keys()];
      store.sent = { token: form.querySelector("[name=csrfmiddlewaretoken]")?.value.slice(0, 16), keys };
    }),
  );
  document.addEventListener("redrawn", restoreAll);
  restoreAll();

  if (refusal) {
    for (let fold = refusal.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
    refusal.scrollIntoView({ block: "center" });
  }
}
