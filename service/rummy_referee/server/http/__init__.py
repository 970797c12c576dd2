"""REST and Connect: a Flask app, served by Granian."""
