"""What ended games leave behind for their players: ratings, leaderboards and histories."""
