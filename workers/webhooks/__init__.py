"""Webhooks: a follower notes news in each player's outbox, and RQ jobs send it."""
