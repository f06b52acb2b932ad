"""The players that examples show."""

from projections.profiles import Profile

ADA = Profile("p5d41402abc4b2a76b971", "Player 0", "person", [], False, True, [])
ROBOT = Profile("p7d793037a0760186574b", "Robot", "bot", [], True, True, [])
PLAYER_TOKEN = f"{ADA.id}.3q2-7wAAexampleexampleexample000"
