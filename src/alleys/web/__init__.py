"""The site: routes, templates and the static modules of the table."""
