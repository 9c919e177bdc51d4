"""Carries anchors through every change of the text."""
