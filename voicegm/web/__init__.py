"""The web app: building and serving it, and in `worker`, the Python that runs in it."""
