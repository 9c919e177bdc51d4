"""The parts of the window. Each is handed the workspace, and none imports another."""
