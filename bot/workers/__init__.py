"""The pool of processes, and the slow jobs that run in them."""
