import os
import tempfile

os.environ["MECHWRIGHT_DATA"] = tempfile.mkdtemp(prefix="mechwright-tests-")

from builder.site.settings import *  # noqa: F403
