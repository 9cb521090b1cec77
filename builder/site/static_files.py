"""Static files live under a fingerprint of them all, so a browser may keep them for ever.

One prefix, where Django would rename each file, keeps relative imports in CSS and JavaScript working.
"""

import hashlib
import shutil
from importlib.resources import files
from pathlib import Path

from whitenoise.compress import Compressor

from builder.site.data_folder import taking_turns

# A page that was open during an upgrade can still fetch the files that it knows.
VERSIONS_KEPT = 3


def _files(assets: Path) -> dict[str, Path]:
    roots = (Path(str(files("django_htmx"))) / "static", assets / "static")
    return {
        path.relative_to(root).as_posix(): path
        for root in roots
        for path in sorted(root.rglob("[!.]*"))
        if path.is_file()
    }


def fingerprint(assets: Path) -> str:
    digest = hashlib.sha256()
    for name, path in _files(assets).items():
        digest.update(name.encode() + b"\0" + path.read_bytes())
    return digest.hexdigest()[:10]


def pack(assets: Path, version: str, data_folder: Path) -> Path:
    """Copies and compresses this version's files, once. Gives the folder to serve as /static/."""
    root, draft = data_folder / "cache" / "static", data_folder / "cache" / "static-draft"
    with taking_turns(data_folder, "static"):
        if not (root / version).is_dir():
            shutil.rmtree(draft, ignore_errors=True)
            compressor = Compressor(use_brotli=False, quiet=True)
            for name, source in _files(assets).items():
                (draft / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(source, draft / name)
                if compressor.should_compress(name):
                    list(compressor.compress(str(draft / name)))
            root.mkdir(exist_ok=True)
            draft.rename(root / version)
        others = [folder for folder in root.iterdir() if folder.name != version]
        for old in sorted(others, key=lambda folder: -folder.stat().st_mtime_ns)[VERSIONS_KEPT - 1 :]:
            shutil.rmtree(old, ignore_errors=True)
    return root
