import os

from hypothesis import settings

from main import configure_libraries

configure_libraries()
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if os.name == "nt" and not os.environ.get("QT_QPA_FONTDIR"):  # Off screen, Qt finds no fonts on Windows unaided.
    os.environ["QT_QPA_FONTDIR"] = os.environ["WINDIR"] + "/Fonts"

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("repeatable")
