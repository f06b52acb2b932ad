"""Things that appear in many paintings. Most stand on (x, y), and `s` scales them."""
