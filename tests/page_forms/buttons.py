"""The buttons of a page, read from its HTML."""

import re
from dataclasses import dataclass
from html import unescape
from urllib.parse import urljoin, urlsplit

from django.urls import resolve

from tests.pages import fields_of

_TELLING_FIELDS = (
    "put_back",
    "clear",
    "revoke",
    "bring",
    "confirm",
    "b-army",
    "host_keeps",
    "withdraw",
    "take_back",
)


@dataclass
class Button:
    name: str
    address: str
    fields: dict[str, list[str]]

    @property
    def control(self):
        """Its route, and what tells it from that route's other buttons."""
        verbs = [*self.fields.get("do", ()), *self.fields.get("link", ())]
        verbs += [key for key in _TELLING_FIELDS if key in self.fields]
        return " ".join([resolve(urlsplit(self.address).path).view_name, *verbs[:1]]).strip()


def buttons_of(html, address):
    """Those that post an ordinary form. An editor's own are its autosave's."""

    def attributes(text):
        return {key: unescape(value) for key, value in re.findall(r'([\w-]+)="([^"]*)"', text)}

    for opening, inside in re.findall(r"<form([^>]*)>(.*?)</form>", html, re.S):
        form = attributes(opening)
        for tag, words in re.findall(r"<button([^>]*)>(.*?)</button>", inside, re.S):
            own = attributes(tag)
            is_editors = form.get("id") == "editor" and "formaction" not in own
            if form.get("method") == "post" and own.get("type") != "button" and not is_editors:
                yield Button(
                    own.get("aria-label") or unescape(re.sub("<[^>]*>", "", words)).strip(),
                    urljoin(address, own.get("formaction", form.get("action", ""))),
                    fields_of(inside) | ({own["name"]: [own.get("value", "")]} if "name" in own else {}),
                )
