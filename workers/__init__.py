"""The dispatcher, the RQ workers and the jobs that do work when it is due."""
