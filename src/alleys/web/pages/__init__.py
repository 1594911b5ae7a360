"""What people visit: pages, their pictures, and the files that make the site work offline."""
