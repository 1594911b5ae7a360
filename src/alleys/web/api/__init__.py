"""The routes under /api. The server stores nothing: each request carries its record."""
