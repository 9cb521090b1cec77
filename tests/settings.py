"""The real settings, on a throwaway data folder and a database of this process's own."""

import atexit
import os
import shutil
import tempfile

for name in [name for name in os.environ if name.startswith("MECHWRIGHT_")]:
    del os.environ[name]

# A child process nests its folder in its parent's, so that even a killed one leaves nothing behind.
_folder = tempfile.mkdtemp(prefix="mechwright-tests-", dir=os.environ.get("TESTS_FOLDER"))
os.environ.setdefault("TESTS_FOLDER", _folder)
os.environ["MECHWRIGHT_DATA"] = _folder
atexit.register(shutil.rmtree, _folder, ignore_errors=True)

from builder.site.settings import *  # noqa: E402, F403
from builder.site.settings import DATABASES  # noqa: E402

_database = DATABASES["default"]
_database["CONN_MAX_AGE"] = 0
if "sqlite" in _database["ENGINE"]:
    # A file, because real threads cannot race on an in-memory database.
    _database["TEST"] = {"NAME": f"{_folder}/test.sqlite3"}
    _database["OPTIONS"]["init_command"] += ";PRAGMA synchronous=OFF"
else:
    _database["TEST"] = {"NAME": f"test_mechwright_{os.getpid()}"}

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# A test that wants a limit sets one: settings.RATE_LIMITS = {"pdf": (2, 60)}.
RATE_LIMITS = {}
BROWSER_RATE_LIMITS = {}
# Polite workers would starve beside parallel tests.
PDF_NICENESS = TRIAL_NICENESS = 0
