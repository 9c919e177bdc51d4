"""Tables that read their cells on demand, and can be sorted, copied and exported."""
