"""An army's colours as fills. Black lines must stay visible on them, also when printed in grey."""

from builder.rules._personal import Colours

_LUMA = (0.299, 0.587, 0.114)
_LEAST_LUMA = 70

_Channels = tuple[float, ...]


def _mixed(channels: _Channels, towards: int, share: float) -> _Channels:
    return tuple(each + (towards - each) * share for each in channels)


def luma_of(colour: str) -> float:
    """Its grey on paper, from 0 to 255."""
    return sum(weight * each for weight, each in zip(_LUMA, bytes.fromhex(colour[1:]), strict=True))


def tones(colour: str) -> tuple[str, ...]:
    """In the light, plain, and in the shade."""
    plain: _Channels = tuple(bytes.fromhex(colour.removeprefix("#")))
    if (luma := luma_of(colour)) < _LEAST_LUMA:
        plain = _mixed(plain, 255, (_LEAST_LUMA - luma) / (255 - luma))
    shades = (_mixed(plain, 255, 0.22), plain, _mixed(plain, 0, 0.24))
    return tuple(f"#{bytes(map(round, each)).hex()}" for each in shades)


def coats_of(colours: Colours | None) -> dict[str, str]:
    """The fills of a schematic's plates and guns, by tone."""
    if colours is None:
        return {}
    names = ("lit", "mid", "shade", "gun", "gun-shade")
    return dict(zip(names, (*tones(colours.main), *tones(colours.trim)[1:]), strict=True))
