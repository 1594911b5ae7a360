"""The `alleys` command."""
