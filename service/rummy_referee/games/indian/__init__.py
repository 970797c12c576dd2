"""Indian 13-card rummy: points, pool and deals."""
