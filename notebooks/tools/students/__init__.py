"""JupyterLab, as students are given it."""
