"""The guided tour, which runs in a window of its own."""
