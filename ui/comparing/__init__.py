"""What the views that compare groups or periods share."""
