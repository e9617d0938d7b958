/** Selects a field's text and copies it. Resolves to whether the browser allowed that. */
export function copyFrom(field) {
  field.select();
  // A plain-HTTP address has no clipboard API.
  const written = navigator.clipboard?.writeText(field.value).then(() => true) ?? Promise.reject();
  return written.catch(() => document.execCommand("copy"));
}
