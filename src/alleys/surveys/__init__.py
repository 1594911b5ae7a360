"""Many deals at once: workers, a results file that can be resumed, and intervals."""
