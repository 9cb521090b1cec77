// What our scripts call, and Safari has only from version 16.
HTMLFormElement.prototype.requestSubmit ??= function (submitter) {
  if (submitter) return submitter.click();
  // A field named "submit" would hide the form's own method.
  const { reportValidity, submit } = HTMLFormElement.prototype;
  if (!this.noValidate && !reportValidity.call(this)) return;
  if (this.dispatchEvent(new SubmitEvent("submit", { bubbles: true, cancelable: true }))) submit.call(this);
};

AbortSignal.timeout ??= (milliseconds) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
};
