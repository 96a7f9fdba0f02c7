// Works "Hide my secrets" at once, in place of the form that views/account/settings.py answers.
{
  const YEAR = 365 * 24 * 3600;

  function show(isOn) {
    document.documentElement.classList.toggle("hides-secrets", isOn);
    const button = document.getElementById("hide-secrets");
    button?.setAttribute("aria-checked", isOn);
    button?.setAttribute("value", isOn ? "off" : "on");
  }

  document.addEventListener("click", (event) => {
    const button = event.target.closest("button[name=veil]");
    if (!button) return;
    event.preventDefault();
    const isOn = button.value === "on";
    document.cookie = `veil=on; path=/; samesite=lax; max-age=${isOn ? YEAR : 0}`;
    show(isOn);
  });

  // The switch may have been worked in another tab, or on a later page before Back.
  const follow = () => show(document.cookie.split("; ").includes("veil=on"));
  document.addEventListener("visibilitychange", follow);
  addEventListener("pageshow", follow);
}
