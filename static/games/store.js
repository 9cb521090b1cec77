// Browser storage that may be missing, full or forbidden. Nothing confirmed is ever kept only here.
const shelf = (name, prefix) => ({
  get(key, otherwise = null) {
    try {
      return JSON.parse(window[name].getItem(prefix + key)) ?? this.unsaved[key] ?? otherwise;
    } catch {
      return this.unsaved[key] ?? otherwise;
    }
  },
  set(key, value) {
    this.unsaved[key] = value;
    try {
      window[name].setItem(prefix + key, JSON.stringify(value));
    } catch {
      // It lasts until the page is left.
    }
  },
  unsaved: {},
});

export const device = shelf("localStorage", "match:");
export const tab = shelf("sessionStorage", location.pathname);
