"""What every feature shares: the gate, the router, answering, and editing later."""
