"""Discord messages and controls, built from plain values."""
