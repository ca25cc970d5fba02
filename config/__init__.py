"""How the site is put together: the environment, settings, routes and entry points."""

import os

# Workers already fill the cores, and our matrices are too small to gain from threads.
# These are read once, when NumPy loads, and every entry point imports this package first.
for _library in ("OMP", "OPENBLAS", "MKL"):
    os.environ.setdefault(f"{_library}_NUM_THREADS", "1")
os.environ.setdefault("VECLIB_MAXIMUM_THREADS", "1")
