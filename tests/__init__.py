"""A package, so that one of the same name from elsewhere, such as Pgx installs, does not hide it."""
