"""A JupyterHub for one class, with a system account for each student. It runs as root."""
