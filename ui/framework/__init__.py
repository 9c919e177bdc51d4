"""The base classes of panels and views, and the tabs that hold them."""
