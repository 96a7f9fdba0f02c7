// Makes an element match a fresh copy of itself, in place, so that focus, folds and typing stay.
{
  const kind = (node) => [node.nodeName, ...["id", "class", "name", "action", "type"].map((name) => node.getAttribute?.(name))].join();

  function isEdited(field) {
    if (field.options) return field.selectedIndex !== Math.max(0, [...field.options].findIndex((each) => each.defaultSelected));
    if (field.type === "radio" || field.type === "checkbox") return field.checked !== field.defaultChecked;
    return field.value !== field.defaultValue;
  }

  function patch(old, fresh, isInUse) {
    if (old.nodeType !== Node.ELEMENT_NODE) {
      if (old.data !== fresh.data) old.data = fresh.data;
      return;
    }
    if (old.matches("form")) {
      // Only its reader may change who hears them.
      if (old.querySelector(".errorlist, .notice.error, [data-listener]")) return;
      isInUse = [...old.querySelectorAll("input, select, textarea")].some(isEdited);
    }
    // Hidden fields stay too: they say what the reader saw when they began.
    if (isInUse && old.matches("input, select, textarea")) return;
    for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
      const value = fresh.getAttribute(name);
      if (name === "open" || value === old.getAttribute(name)) continue;
      if (value === null) old.removeAttribute(name);
      else old.setAttribute(name, value);
    }
    const rest = [...old.childNodes].filter((each) => !each.matches?.(".unsent"));
    let last = null;
    for (const child of [...fresh.childNodes]) {
      // Text matches only where it stands, or the space between two tags would displace a field.
      const at = rest.findIndex((each, index) => kind(each) === kind(child) && (child.tagName || !index));
      if (at < 0) {
        if (last) last.after(child);
        else old.prepend(child);
        last = child;
        continue;
      }
      for (const gone of rest.splice(0, at)) gone.remove();
      last = rest.shift();
      patch(last, child, isInUse);
    }
    for (const gone of rest) gone.remove();
  }

  document.addEventListener("patch", ({ target, detail }) => patch(target, detail, false));
}
