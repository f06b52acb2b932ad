"""Self-play that fits the weights in games/masterpiece/strategy/weights.py."""
