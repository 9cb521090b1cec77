"""An army's colours on the flat silhouettes of Mechstorm and Delayed Damage."""

from builder.drawing._paint import tones
from builder.rules._personal import Colours


def silhouette_fills(greys: dict[str, str], colours: Colours | None) -> dict[str, str]:
    """For the limbs, hull and lights, in that order. With no outline, even white must be shaded to show."""
    if colours is None:
        return greys
    limbs, hull, _ = greys
    return {**greys, limbs: tones(colours.trim)[-1], hull: tones(colours.main)[-1]}
