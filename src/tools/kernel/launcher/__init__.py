"""The program that Jupyter starts as the Rust kernel. It runs evcxr and relays its messages.

The set-up copies this package out of the checkout, so it may import only itself, the standard
library, pyzmq and psutil.
"""
