"""What `audit`, `verify` and `convert` share to get through any number of files."""
