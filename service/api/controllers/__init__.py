"""One file for each group of routes, with its bodies, queries, replies and examples."""
