// Suggests the browser's time zone wherever none has been chosen.
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
for (const field of document.querySelectorAll("[data-suggest-zone]")) {
  const known = !field.options || [...field.options].some((option) => option.value === zone);
  if (zone && known && (!field.value || "isGuess" in field.dataset)) field.value = zone;
}
