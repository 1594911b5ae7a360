"""The compiled inner loops. They trust their input, so only checked positions may reach them."""
