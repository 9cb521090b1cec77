// Signing in changes the CSRF token, so a page that was open before sends the cookie's and not its own.
(() => {
  const FIELD = "csrfmiddlewaretoken";
  const current = () => document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1];

  function renew(fields) {
    if (current() && fields.has(FIELD)) fields.set(FIELD, current());
  }

  document.addEventListener("formdata", ({ formData }) => renew(formData));
  document.addEventListener("htmx:configRequest", ({ detail }) => {
    renew(detail.formData);
    if (current()) detail.headers["X-CSRFToken"] = current();
  });
})();
