"""The page's static files. `server.page` serves them, and `formats.html_report` embeds some."""
