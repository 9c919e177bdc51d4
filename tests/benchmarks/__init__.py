"""Each benchmark sets the libraries up as the app does, before it imports them."""

import os

from main import configure_libraries

ENVIRONMENT = dict(os.environ)
"""For other processes. The peers keep every BLAS thread."""
configure_libraries()
