"""Running the site: the server, its process pool, its limits and its headers."""
