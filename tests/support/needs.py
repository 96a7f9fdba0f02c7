import os

import pytest


def need(present, what):
    """Skip a test whose real part is missing; in CI, that is a failure."""
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")
