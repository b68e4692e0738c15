"""The running bot: its wiring, its scheduler, its metrics and log, and the demo."""
