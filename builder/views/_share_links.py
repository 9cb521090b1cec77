"""The share links that a page may put on paper or in a text, and what each of them shows."""

from dataclasses import dataclass, replace
from functools import cached_property

from builder.models import Share
from builder.views.links import absolute_url
from builder.views.subject import Subject

NO_LINK = "none"
LINK_GONE = "That link has been revoked. Choose another, or none."


@dataclass(frozen=True)
class Link:
    subject: Subject
    share: Share
    title: str
    is_current: bool
    """It shows what the subject's own page does."""

    @property
    def address(self) -> str:
        return absolute_url(self.subject.request, self.share.get_absolute_url())

    @property
    def label(self) -> str:
        return self.title if self.is_current else f"{self.title}: an earlier version"

    @property
    def promise(self) -> str:
        return "Live link, which follows later changes" if self.share.is_live else "Frozen link to this list"

    @cached_property
    def shown(self) -> Subject:
        """As its holder sees it."""
        record = self.subject.record if self.is_current else self.share.to_record()
        return replace(self.subject, record=record, item=None, share=self.share)


def links_of(subject: Subject) -> dict[str, Link]:
    """By token, oldest first. A visitor has only the link that they came by, and the stock has none."""
    if subject.share:
        return {subject.share.token: Link(subject, subject.share, str(subject.share), True)}
    if not subject.item:
        return {}
    shares, record = list(subject.item.shares.all()), subject.record.as_json()
    frozen = [share for share in shares if not share.is_live]

    def link(share: Share) -> Link:
        number = f" {frozen.index(share) + 1}" if len(frozen) > 1 and not share.is_live else ""
        return Link(subject, share, f"{share}{number}", share.is_live or share.frozen == record)

    return {share.token: link(share) for share in shares}


def link_options(links: dict[str, Link]) -> dict[str, str]:
    return {**{token: link.label for token, link in links.items()}, NO_LINK: "No link"}
