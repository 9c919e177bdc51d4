"""The matrices that the Matrix tab shows, and the passages behind their cells."""
