// Remembers "Hide my secrets" from page to page. It runs before the page is drawn.
{
  const KEY = "tortuga-veil";
  const veil = (isOn) => document.documentElement.classList.toggle("is-veiled", isOn);
  let wasOn = false;
  try {
    wasOn = localStorage.getItem(KEY) === "on";
  } catch {
    // Storage is off, so the switch lasts for one page.
  }
  veil(wasOn);
  addEventListener("DOMContentLoaded", () => {
    const box = document.getElementById("veil");
    if (!box) return veil(false);
    box.checked = wasOn;
    box.addEventListener("change", () => {
      veil(box.checked);
      localStorage.setItem(KEY, box.checked ? "on" : "off");
    });
  });
}
