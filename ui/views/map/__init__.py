"""The word map: the only place that imports pyqtgraph."""
