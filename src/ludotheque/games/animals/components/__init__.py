"""An owner's deck and encounter table: reading and writing their spreadsheets."""
