"""Reads and posts an editor's form as a browser would."""

from html.parser import HTMLParser

BULWARK = {
    "name": "Bulwark",
    "mass": 100,
    "body": 16,
    "armor": 32,
    "engine": 4,
    "fcs": 2,
    "weapons": [
        {"type": "laser", "size": "large", "arcs": ["left", "front"]},
        {"type": "laser", "size": "medium"},
        {"type": "laser", "size": "medium"},
        {"type": "missile", "size": "medium", "ammo_mass": 1},
        {"type": "autocannon", "size": "large", "ammo_mass": 2},
    ],
}


class _Fields(HTMLParser):
    def __init__(self):
        super().__init__()
        self.values, self.open, self.select = {}, None, None

    def add(self, name, value):
        self.values.setdefault(name, []).append(value)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name, kind = attrs.get("name"), attrs.get("type")
        if tag == "input" and name and (kind not in ("checkbox", "radio") or "checked" in attrs):
            self.add(name, attrs.get("value", "on" if kind == "checkbox" else "") or "")
        elif tag == "textarea" and name:
            self.open = name
            self.add(name, "")
        elif tag == "select":
            self.select = name
        elif tag == "option" and self.select and ("selected" in attrs or self.select not in self.values):
            self.values[self.select] = [attrs.get("value") or ""]

    def handle_data(self, data):
        if self.open:
            self.values[self.open][-1] += data.removeprefix("\n")

    def handle_endtag(self, tag):
        self.open = None


def fields_of(html):
    parser = _Fields()
    parser.feed(html)
    return parser.values


class Tab:
    """One open editor."""

    def __init__(self, client, item):
        self.client, self.url = client, item.get_absolute_url()
        self.html = client.get(self.url).text
        self.fields = fields_of(self.html)

    def send(self, op="", **typed):
        self.fields.update({name.replace("__", "-"): value for name, value in typed.items()})
        reply = self.client.post(self.url, {**self.fields, "op": op}, headers={"HX-Request": "true"})
        assert reply.status_code == 200
        self.html, sent = reply.text, fields_of(reply.text)
        self.fields = (
            sent if reply["HX-Reswap"] == "innerHTML" else {**self.fields, "revision": sent["revision"]}
        )
        return self.html

    @property
    def state(self):
        return self.html.split('id="save-status"')[1].split('data-state="')[1].split('"')[0]


def stored(item):
    return type(item).loaded().get(pk=item.pk)
