"""What the web page asks of Python. Nothing here is part of the public API."""
