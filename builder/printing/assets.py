"""Where the sheets' templates, stylesheets and fonts are. Workers and the command have no settings to ask."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel keeps them inside the package; a checkout keeps them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
STATIC = (_ROOT / "static").resolve()
TEMPLATES = _ROOT / "templates"
PHOTO_PREFIX = "data:image/jpeg;base64,"
